import type { User } from '@houselights/contracts/accounts';
import type { Loadable, Submission } from '@houselights/contracts/api';
import type { ChainAsset, WalletOverview } from '@houselights/contracts/chain';
import { hasChain } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import type { DepositValues, WithdrawalValues } from '@houselights/contracts/schemas/chain';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import type { Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { Button, Notice, Skeleton, Stack } from '../../primitives';
import { useSite } from '../../theme';
import { CoinList, type CoinListProps } from '../CoinList/CoinList';
import { DepositForm } from '../DepositForm/DepositForm';
import { ExternalWallets } from '../ExternalWallets/ExternalWallets';
import { WithdrawForm } from '../WithdrawForm/WithdrawForm';
import { Receive } from './Receive';

export interface WalletInfoProps extends CoinListProps {
  /** Whose wallet it is. */
  user: Pick<User, 'BSCWalletAddress' | 'BSCWalletQR' | 'externalWalletProviders'>;
  /** The network and the rules for withdrawing. With null for its data the site has no chain, and only the balance shows. */
  overview: Loadable<WalletOverview | null>;
  /** Starts linking an external wallet. */
  onLink: () => void;
  /** Where linking or unlinking stands. */
  linking: Submission;
  /** Called with the id of a wallet to unlink. */
  onUnlink: (id: string) => void;
  /** The form that deposits from an external wallet. */
  deposit: Submits<DepositValues>;
  /** The form that withdraws. */
  withdrawal: Submits<WithdrawalValues>;
  /** The buttons that the demo's chain has. */
  faucet: Submits<ChainAsset>;
}

/** The sections of `/user/wallet-info`, for AccountScreen. */
export function WalletInfo({
  user,
  balances,
  prices,
  overview,
  onLink,
  linking,
  onUnlink,
  deposit,
  withdrawal,
  faucet,
}: WalletInfoProps): ReactNode {
  const { tokenSymbol, payments } = useSite();
  const { BSCWalletAddress: address, externalWalletProviders: wallets } = user;
  const chain = overview.status === 'ready' ? overview.data : null;
  return (
    <>
      <AccountSection
        title={t('Balance')}
        lead={t('Paying from it is instant, with no network fee.')}
      >
        <CoinList balances={balances} prices={prices} />
        <Stack direction="row" gap={2} wrap>
          {payments.topUpMethods.length > 0 && (
            <Button href="/buy-token">{t('Buy {tokenSymbol}', { tokenSymbol })}</Button>
          )}
          <Button variant="secondary" href="/transactions">
            {t('Transactions')}
          </Button>
        </Stack>
        {overview.status === 'failed' && (
          <Notice tone="error">
            {t('Deposits and withdrawals could not be loaded. Trying again…')}
          </Notice>
        )}
        {chain?.reachable === false && (
          <Notice tone="warning">
            {t(
              'The chain is out of reach just now. Deposits and withdrawals wait for it; your balance works as usual.',
            )}
          </Notice>
        )}
      </AccountSection>
      {overview.status === 'loading' && hasChain(payments) && (
        <div role="status" aria-label={t('Loading deposits and withdrawals')}>
          <Skeleton shape="block" height={300} />
        </div>
      )}
      {address && chain && (
        <>
          <Receive
            address={address}
            qr={user.BSCWalletQR ?? address}
            network={chain.network}
            faucet={faucet}
          />
          <AccountSection
            title={t('External wallets')}
            lead={t(
              'Link one by signing a message, which costs nothing. You can then withdraw to it in a tap.',
            )}
          >
            <ExternalWallets wallets={wallets} onUnlink={onUnlink} />
            <Outcome of={linking} />
            <Button
              variant="secondary"
              icon={<Wallet />}
              style={{ alignSelf: 'flex-start' }}
              busy={linking.status === 'busy'}
              onClick={() => onLink()}
            >
              {t('Link a wallet')}
            </Button>
          </AccountSection>
          <AccountSection
            title={t('Deposit', { context: 'verb' })}
            lead={t('From a wallet in this browser, which pays the network’s fee.')}
          >
            <DepositForm {...deposit} />
          </AccountSection>
          <AccountSection
            title={t('Withdraw')}
            lead={t('To a linked wallet or any address. You confirm each with a code.')}
          >
            <WithdrawForm {...withdrawal} overview={chain} wallets={wallets} />
          </AccountSection>
        </>
      )}
    </>
  );
}
