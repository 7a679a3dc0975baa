import type { Books, Overview as OverviewData } from '@houselights/contracts/console';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Figures, SpanPicker, Stat, Stats, type Spanning } from '../../backstage/Figures/Figures';
import type { Fetched } from '../../backstage/Records/Records';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Notice, Stack } from '../../primitives';
import { useSite } from '../../theme';
import { tokenAmount } from '../../wallet/amounts';
import { Reconciled } from './Reconciled';

const TASKS = {
  applications: (count: number) =>
    t('{count, plural, one {# application to review} other {# applications to review}}', { count }),
  reports: (count: number) =>
    t('{count, plural, one {# report to judge} other {# reports to judge}}', { count }),
  orders: (count: number) =>
    t('{count, plural, one {# order to see to} other {# orders to see to}}', { count }),
  jobs: (count: number) =>
    t('{count, plural, one {# failed job to retry} other {# failed jobs to retry}}', { count }),
};
const QUEUES = Object.keys(TASKS) as (keyof typeof TASKS)[];

export interface OverviewProps extends Fetched<OverviewData>, Spanning {
  /** Read apart, because the chain may be slow. */
  books: Fetched<Books>;
  /** Stands before the figures: a brief Checklist. */
  checklist?: ReactNode;
  /** Whether the reader can open a section of the console. What waits in any other is left out. */
  opens?: (section: string) => boolean;
}

/** How the site is doing, and what waits for an admin. */
export function Overview({
  value,
  onRetry,
  books,
  checklist,
  opens = () => true,
  ...spanning
}: OverviewProps): ReactNode {
  const { tokenSymbol } = useSite();
  const queues = QUEUES.filter((id) => opens(id));
  const checked = books.value.status === 'ready' ? books.value.data : null;
  // The chain's own warnings cover the float, and say where to send more.
  const warnings = typeof checked?.chain === 'object' ? checked.chain.warnings : null;
  return (
    <>
      <Panel title={t('Overview')} actions={<SpanPicker {...spanning} />}>
        {checklist}
        <Loaded value={value} skeleton={[140, 280, 280]} onRetry={onRetry}>
          {({ days, revenue, tax, floatUnits, floatIsLow, waiting }) => (
            <Stack>
              {Boolean(checked?.faults.length) && (
                <Notice tone="error">
                  {t('The books do not agree. The details are at the foot of this page.')}
                </Notice>
              )}
              {(
                warnings ??
                (floatIsLow && hasTokens()
                  ? [t('The float is low. Once it is empty, codes and token sales are refused.')]
                  : [])
              ).map((warning) => (
                <Notice key={warning} tone="warning">
                  {warning}
                </Notice>
              ))}
              {queues.some((id) => waiting[id] > 0) && (
                <Stack direction="row" gap={2} wrap>
                  {queues
                    .filter((id) => waiting[id] > 0)
                    .map((id) => (
                      <Button
                        key={id}
                        variant="secondary"
                        href={`/admin/${id}`}
                        endIcon={<ArrowRight />}
                      >
                        {TASKS[id](waiting[id])}
                      </Button>
                    ))}
                </Stack>
              )}
              <Stats>
                {hasTokens() && (
                  <Stat
                    label={t('Token revenue')}
                    value={tokenAmount(revenue.tokenUnits, tokenSymbol)}
                    note={t('The site’s own share. Collect it under Payouts.')}
                  />
                )}
                <Stat
                  label={t('Card revenue')}
                  value={formatCents(revenue.cents)}
                  note={t('Before the processor’s fees.')}
                />
                {tax && (
                  <Stat
                    label={t('Tax collected')}
                    value={formatCents(tax.cents)}
                    note={
                      tax.tokenUnits === '0'
                        ? t('Not part of the revenue.')
                        : t('And {amount}. Neither is part of the revenue.', {
                            amount: tokenAmount(tax.tokenUnits, tokenSymbol),
                          })
                    }
                  />
                )}
                {hasTokens() && (
                  <Stat
                    label={t('Float', { context: 'reserve of tokens' })}
                    value={tokenAmount(floatUnits, tokenSymbol)}
                    note={t('Left to give or sell.')}
                  />
                )}
              </Stats>
              <Figures
                days={days}
                titles={{
                  tokens: t('Taken in {tokenSymbol}', { tokenSymbol }),
                  card: t('Taken by card'),
                }}
              />
            </Stack>
          )}
        </Loaded>
      </Panel>
      <Panel level={2} title={hasTokens() ? t('Ledger against chain') : t('The ledger')}>
        <Loaded value={books.value} skeleton={[48, 200]} onRetry={books.onRetry}>
          {(found) => <Reconciled {...found} />}
        </Loaded>
      </Panel>
    </>
  );
}
