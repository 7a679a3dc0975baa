import { hasChain } from '@houselights/contracts/checkout';
import { hasTokens } from '@houselights/contracts/currency';
import { list, t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import type { Earnings as EarningsData } from '@houselights/contracts/studio';
import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Figures, SpanPicker, Stat, Stats, type Spanning } from '../../backstage/Figures/Figures';
import type { Fetched } from '../../backstage/Records/Records';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Notice, Stack } from '../../primitives';
import { useSite } from '../../theme';
import { tokenAmount } from '../../wallet/amounts';

export type EarningsProps = Fetched<EarningsData> & Spanning;

/** What an artist or a host has earned, and how their work is doing. */
export function Earnings({ value, onRetry, ...spanning }: EarningsProps): ReactNode {
  const { tokenSymbol, payments } = useSite();
  const tokens = (units: string): string => tokenAmount(units, tokenSymbol);
  return (
    <Panel
      title={t('Earnings')}
      lead={t('Your share of sales and donations, less refunds.')}
      actions={<SpanPicker {...spanning} />}
    >
      <Loaded value={value} skeleton={[180, 280, 280]} onRetry={onRetry}>
        {({ days, available, pending, debt }) => (
          <Stack>
            {(debt.cents > 0 || (hasTokens() && debt.tokenUnits !== '0')) && (
              <Notice tone="warning" title={hasTokens() ? t('Withdrawals are on hold') : undefined}>
                {t(
                  'Refunds came to more than your balance, which leaves {debt} to repay. Your next earnings do that first.',
                  {
                    debt: list([
                      ...(debt.tokenUnits === '0' || !hasTokens() ? [] : [tokens(debt.tokenUnits)]),
                      ...(debt.cents > 0 ? [formatCents(debt.cents)] : []),
                    ]),
                  },
                )}
              </Notice>
            )}
            <Stats>
              {hasTokens() ? (
                <>
                  <Stat
                    label={t('Available')}
                    value={tokens(available.tokenUnits)}
                    note={t('Everything in your wallet.')}
                  >
                    {hasChain(payments) && (
                      <Button size="small" href="/user/wallet-info" endIcon={<ArrowUpRight />}>
                        {t('Withdraw')}
                      </Button>
                    )}
                  </Stat>
                  <Stat
                    label={t('Pending')}
                    value={tokens(pending.tokenUnits)}
                    note={t(
                      'And {amount} by card. Ticket income is yours once the show has ended.',
                      {
                        amount: formatCents(pending.cents),
                      },
                    )}
                  />
                </>
              ) : (
                <Stat
                  label={t('Pending')}
                  value={formatCents(pending.cents)}
                  note={t('Ticket income is yours once the show has ended.')}
                />
              )}
              <Stat
                label={t('Card earnings')}
                value={formatCents(available.cents)}
                note={t('The site’s operator pays these out to you.')}
              >
                <Button size="small" variant="secondary" href="/studio/payouts">
                  {t('See your payouts')}
                </Button>
              </Stat>
            </Stats>
            <Figures
              days={days}
              titles={{
                tokens: t('Earned in {tokenSymbol}', { tokenSymbol }),
                card: t('Earned by card'),
              }}
            />
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
