import type { User } from '@houselights/contracts/accounts';
import type { Submission } from '@houselights/contracts/api';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { Outcome } from '../../forms/Form/Outcome';
import { Button, Notice, Stack, Text } from '../../primitives';
import { useSite } from '../../theme';
import { CoinList, type CoinListProps } from '../CoinList/CoinList';
import { CopyButton } from '../CopyButton/CopyButton';
import { ExternalWallets } from '../ExternalWallets/ExternalWallets';
import { QrCode } from '../QrCode/QrCode';

export interface WalletInfoProps extends CoinListProps {
  /** Whose wallet it is. With no deposit address, the site has no chain and only the balance shows. */
  user: Pick<User, 'BSCWalletAddress' | 'BSCWalletQR' | 'externalWalletProviders'>;
  /** Starts a withdrawal. */
  onWithdraw: () => void;
  /** Starts linking an external wallet. */
  onLink: () => void;
  /** Where linking or unlinking stands. */
  linking: Submission;
  /** Called with the id of a wallet to unlink. */
  onUnlink: (id: string) => void;
  /** Under the deposit address, for further ways to fund it. */
  funding?: ReactNode;
}

/** The sections of `/user/wallet-info`, for AccountScreen. */
export function WalletInfo({
  user,
  balances,
  prices,
  onWithdraw,
  onLink,
  linking,
  onUnlink,
  funding,
}: WalletInfoProps): ReactNode {
  const { tokenSymbol } = useSite();
  const address = user.BSCWalletAddress;
  return (
    <>
      <AccountSection title="Balance" lead="Paying from it is instant, with no network fee.">
        <CoinList balances={balances} prices={prices} />
        <Stack direction="row" gap={2} wrap>
          <Button href="/buy-token">Buy {tokenSymbol}</Button>
          {address && (
            <Button variant="secondary" onClick={() => onWithdraw()}>
              Withdraw
            </Button>
          )}
          <Button variant="secondary" href="/transactions">
            Transactions
          </Button>
        </Stack>
      </AccountSection>
      {address && (
        <>
          <AccountSection
            title="Receive"
            lead="Your own deposit address. Deposits appear once they are final."
          >
            <Stack direction="row" gap={6} wrap>
              <QrCode
                value={user.BSCWalletQR ?? address}
                label="QR code of your deposit address"
                size={168}
              />
              <Stack gap={2} align="flex-start" style={{ flex: '1 1 220px' }}>
                <Text variant="overline" tone="muted">
                  Deposit address
                </Text>
                <Text strong numeric style={{ overflowWrap: 'anywhere' }}>
                  {address}
                </Text>
                <CopyButton text={address} what="deposit address" />
              </Stack>
            </Stack>
            <Notice tone="warning">
              Send only {tokenSymbol} or BNB, on BNB Smart Chain. Anything else is lost.
            </Notice>
            {funding}
          </AccountSection>
          <AccountSection
            title="External wallets"
            lead="Link one to deposit from it and withdraw to it."
          >
            <ExternalWallets wallets={user.externalWalletProviders} onUnlink={onUnlink} />
            <Outcome of={linking} />
            <Button
              variant="secondary"
              icon={<Wallet />}
              style={{ alignSelf: 'flex-start' }}
              busy={linking.status === 'busy'}
              onClick={() => onLink()}
            >
              Link a wallet
            </Button>
          </AccountSection>
        </>
      )}
    </>
  );
}
