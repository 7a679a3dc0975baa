import type { ExternalWallet } from '@houselights/contracts/accounts';
import { hasChain } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { ArrowDownToLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Heading, IconButton, Stack } from '../../primitives';
import { useSite } from '../../theme';
import { CoinList, type CoinListProps } from '../CoinList/CoinList';
import { ExternalWallets } from '../ExternalWallets/ExternalWallets';

export interface WalletSectionProps extends CoinListProps {
  /** The linked wallets. */
  externalWallets: readonly ExternalWallet[];
}

/** The wallet in the signed-in side panel. */
export function WalletSection({
  balances,
  prices,
  externalWallets,
}: WalletSectionProps): ReactNode {
  const { tokenSymbol, payments } = useSite();
  return (
    <Stack as="section" gap={2} aria-label={t('Wallet')}>
      <Stack direction="row" gap={2} wrap>
        <Heading level={3} style={{ flex: 1 }}>
          {t('Wallet')}
        </Heading>
        {hasChain(payments) && (
          <IconButton
            variant="secondary"
            size="small"
            label={t('Receive')}
            href="/user/wallet-info"
          >
            <ArrowDownToLine />
          </IconButton>
        )}
        {payments.topUpMethods.length > 0 && (
          <Button size="small" href="/buy-token">
            {t('BUY {tokenSymbol}', { tokenSymbol })}
          </Button>
        )}
      </Stack>
      <CoinList balances={balances} prices={prices} />
      {hasChain(payments) && (
        <>
          <Heading level={4} variant="overline" tone="muted">
            {t('External wallets')}
          </Heading>
          <ExternalWallets wallets={externalWallets} loading={balances === null} />
        </>
      )}
    </Stack>
  );
}
