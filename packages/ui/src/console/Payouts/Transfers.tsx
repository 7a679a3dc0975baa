import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import type { CardTransfer, ConnectOverview } from '@houselights/contracts/payouts';
import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Stat, Stats } from '../../backstage/Figures/Figures';
import { nextRound, TransferRow } from '../../backstage/Records/payouts';
import { Records, type Fetched, type Listing } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { Loaded } from '../../forms/Form/Loaded';

export type TransfersProps = Fetched<ConnectOverview> & Listing<CardTransfer>;

/** What went through Stripe, what it charged, and the debts that refunds have left. Each shows only where there is such a thing. */
export function Transfers({ value, onRetry, records }: TransfersProps): ReactNode {
  const anySent = records.list.status === 'ready' && records.list.data.total > 0;
  return (
    <Loaded value={value} skeleton={[72]} onRetry={onRetry}>
      {({ terms, feeCents, debtors }) => (
        <>
          {(terms ?? anySent) && (
            <Panel level={2} title={t('Transfers')} lead={terms && nextRound(terms)}>
              <Records
                records={records}
                empty={{ icon: <Banknote />, title: t('No transfers yet') }}
              >
                {(transfer) => <TransferRow named transfer={transfer} />}
              </Records>
            </Panel>
          )}
          {feeCents !== null && (
            <Stats>
              <Stat
                label={t('The card processor’s fees')}
                value={formatCents(feeCents)}
                note={t('All that are booked so far. They come out of the site’s share.')}
              />
            </Stats>
          )}
          {debtors.length > 0 && (
            <Panel
              level={2}
              title={t('Debts')}
              lead={t(
                'Refunds of earnings that had been paid out. Later earnings repay them first.',
              )}
            >
              <Rows>
                {debtors.map(({ _id, userName, cents }) => (
                  <Row
                    key={_id}
                    title={t('{userName} owes {amount}', { userName, amount: formatCents(cents) })}
                  />
                ))}
              </Rows>
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}
