import { CHAIN_ASSETS } from '@houselights/contracts/chain';
import type { Collection, Revenue } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import type { Fetched } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { Loaded } from '../../forms/Form/Loaded';
import { Badge } from '../../primitives';
import { useSite } from '../../theme';
import { bnbAmount, tokenAmount } from '../../wallet/amounts';

export interface SiteRevenueProps extends Fetched<Revenue> {
  /** The assets that are being moved. */
  working: readonly string[];
  /** Moves all of one asset. */
  onCollect: (collection: Collection) => void;
}

/** The operator's own tokens and BNB, and the ways to take them out. */
export function SiteRevenue({ value, onRetry, working, onCollect }: SiteRevenueProps): ReactNode {
  const { tokenSymbol } = useSite();
  return (
    <Panel
      level={2}
      title={t('The site’s revenue')}
      lead={t(
        'Your share of token sales, plans and fees. Later refunds come out of it, and then out of the float or the gas.',
      )}
    >
      <Loaded value={value} skeleton={[56, 56]} onRetry={onRetry}>
        {(revenue) => (
          <Rows>
            {CHAIN_ASSETS.map((asset) => {
              const words = (amount: bigint): string =>
                asset === 'token' ? tokenAmount(amount, tokenSymbol) : bnbAmount(amount);
              const [kept, short] = [
                BigInt(revenue.kept?.[asset] ?? 0),
                BigInt(revenue.short?.[asset] ?? 0),
              ];
              const free = BigInt(revenue[asset]) - kept;
              const [units, sum] = [String(free), words(free > 0n ? free : 0n)];
              const notes = [
                kept > 0n &&
                  t('Another {amount} backs users’ balances until debts from refunds are repaid.', {
                    amount: words(kept),
                  }),
                short > 0n &&
                  (asset === 'token'
                    ? t(
                        'Refunds have left the site {amount} short of what users hold. Later revenue makes it up, or add that much to the float.',
                        { amount: words(short) },
                      )
                    : t(
                        'Refunds have left the site {amount} short of what users hold. Later revenue makes it up, or add that much to the treasury.',
                        { amount: words(short) },
                      )),
              ];
              const busy = working.includes(asset);
              return (
                <Row
                  key={asset}
                  title={sum}
                  badges={
                    short > 0n && <Badge tone="danger">{t('Short', { context: 'of money' })}</Badge>
                  }
                  detail={notes.filter(Boolean).join(' ') || undefined}
                  actions={
                    free > 0n && (
                      <>
                        {asset === 'token' && (
                          <ConfirmButton
                            busy={busy}
                            question={t('Put {sum} in the float?', { sum })}
                            message={t('They can then be sold or given away again.')}
                            onConfirm={() => onCollect({ asset, units, to: 'float' })}
                          >
                            {t('Refill the float')}
                          </ConfirmButton>
                        )}
                        <ConfirmButton
                          busy={busy}
                          question={t('Move {sum} to your wallet?', { sum })}
                          message={t('From there you can withdraw it like any balance.')}
                          onConfirm={() => onCollect({ asset, units, to: 'wallet' })}
                        >
                          {t('Move to my wallet')}
                        </ConfirmButton>
                      </>
                    )
                  }
                />
              );
            })}
            {revenue.taxTokens && (
              <Row
                title={tokenAmount(revenue.taxTokens, tokenSymbol)}
                badges={<Badge>{t('Tax')}</Badge>}
                detail={t('Buyers paid this as tax. It is not revenue: take it out to pay it on.')}
                actions={
                  <ConfirmButton
                    busy={working.includes('token')}
                    question={t('Move {sum} to your wallet?', {
                      sum: tokenAmount(revenue.taxTokens, tokenSymbol),
                    })}
                    message={t('From there you can withdraw it like any balance.')}
                    onConfirm={() =>
                      onCollect({
                        asset: 'token',
                        units: String(revenue.taxTokens),
                        to: 'wallet',
                        tax: true,
                      })
                    }
                  >
                    {t('Move to my wallet')}
                  </ConfirmButton>
                }
              />
            )}
          </Rows>
        )}
      </Loaded>
    </Panel>
  );
}
