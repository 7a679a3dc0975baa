import { assetName } from '@houselights/contracts/amounts';
import type { Books } from '@houselights/contracts/console';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Facts } from '../../backstage/Records/Facts';
import { Row, Rows } from '../../backstage/Records/Row';
import { Badge, Notice, Stack } from '../../primitives';
import { useSite } from '../../theme';
import { bnbAmount, tokenAmount } from '../../wallet/amounts';

export function Reconciled({ chain, faults }: Books): ReactNode {
  const { tokenSymbol } = useSite();
  const agreed =
    typeof chain === 'string'
      ? t('The ledger balances.')
      : t('The ledger balances, and the chain covers it at block {block}.', { block: chain.block });
  return (
    <Stack gap={3}>
      {faults.length === 0 && (
        <Notice tone="success">
          {agreed}{' '}
          {chain === 'off' && hasTokens() && t('This site has no chain to check it against.')}
        </Notice>
      )}
      {faults.map((fault) => (
        <Notice key={fault} tone="error">
          {fault}
        </Notice>
      ))}
      {chain === 'down' && (
        <Notice tone="warning">
          {t('The chain does not answer, so the ledger cannot be checked against it.')}
        </Notice>
      )}
      {typeof chain === 'object' && (
        <Rows>
          {chain.assets.map(({ asset, ledger, difference }) => {
            const words = (units: bigint): string =>
              asset === 'token' ? tokenAmount(units, tokenSymbol) : bnbAmount(units);
            return (
              <Row
                key={asset}
                title={assetName(asset, tokenSymbol)}
                badges={
                  BigInt(difference) < 0n ? (
                    <Badge tone="danger">{t('Short', { context: 'of money' })}</Badge>
                  ) : (
                    <Badge tone="success">{t('Covered', { context: 'of money' })}</Badge>
                  )
                }
                detail={t('{inLedger} in the ledger · {onChain} on the chain or in flight', {
                  inLedger: words(BigInt(ledger)),
                  onChain: words(BigInt(ledger) + BigInt(difference)),
                })}
              />
            );
          })}
          <Row
            title={t('Treasury')}
            detail={
              <Facts
                of={[
                  chain.treasuryAddress,
                  t('{amount} for gas', { amount: bnbAmount(chain.gasWei) }),
                  t('withdrawals under way: {count, number}', { count: chain.openWithdrawals }),
                ]}
              />
            }
          />
        </Rows>
      )}
    </Stack>
  );
}
