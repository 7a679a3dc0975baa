import type { Feed, Submission } from '@houselights/contracts/api';
import type { TransactionFilter } from '@houselights/contracts/checkout';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import type {
  Transaction,
  TransactionKind,
  TransactionStatus,
} from '@houselights/contracts/wallet';
import { styled } from '@mui/material/styles';
import { Download, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outcome } from '../../forms/Form/Outcome';
import { Select, type SelectOption } from '../../forms/Select/Select';
import { Button, EmptyState, FailedState, Page, Skeleton, Stack } from '../../primitives';
import { TransactionRow } from '../TransactionRow/TransactionRow';
import { KIND_LABELS, STATUS_LABELS } from '../TransactionRow/labels';

const Filters = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 9rem), 1fr))',
  maxWidth: '28.25rem',
  gap: 12,
});

const options = (labels: Record<string, string>): SelectOption[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const TOKEN_KINDS: string[] = ['redeem', 'grant', 'topUp', 'deposit'] satisfies TransactionKind[];

export interface TransactionsScreenProps {
  /** Newest first. */
  transactions: Feed<Transaction>;
  /** Fetches the next page, or the one that failed. */
  onLoadMore: () => void;
  /** What the list is narrowed to. */
  filter: TransactionFilter;
  /** Called with the whole new filter. */
  onFilter: (filter: TransactionFilter) => void;
  /** Downloads the filtered list as CSV. */
  onExport: () => void;
  /** Where that stands. */
  exporting?: Submission;
}

/** The `/transactions` page. */
export function TransactionsScreen({
  transactions: { items, total, status },
  onLoadMore,
  filter,
  onFilter,
  onExport,
  exporting,
}: TransactionsScreenProps): ReactNode {
  const filtered = filter.kind !== null || filter.status !== null;
  return (
    <Page
      width="medium"
      title={t('My Transactions')}
      actions={
        <Button
          variant="secondary"
          icon={<Download />}
          disabled={total === 0}
          busy={exporting?.status === 'busy'}
          onClick={() => onExport()}
        >
          {t('Export CSV')}
        </Button>
      }
    >
      <Stack gap={5}>
        <Filters>
          <Select
            label={t('Kind')}
            placeholder={t('All kinds')}
            options={options(KIND_LABELS).filter(
              ({ value }) => hasTokens() || !TOKEN_KINDS.includes(value),
            )}
            value={filter.kind ?? ''}
            onChange={(kind) => onFilter({ ...filter, kind: (kind as TransactionKind) || null })}
          />
          <Select
            label={t('Status')}
            placeholder={t('Any status')}
            options={options(STATUS_LABELS)}
            value={filter.status ?? ''}
            onChange={(value) =>
              onFilter({ ...filter, status: (value as TransactionStatus) || null })
            }
          />
        </Filters>
        <Outcome of={exporting} />
        {items.length > 0 && (
          <Stack as="ul" gap={0} aria-label={t('Transactions')}>
            {items.map((transaction) => (
              <TransactionRow key={transaction._id} transaction={transaction} />
            ))}
          </Stack>
        )}
        {status === 'loading' && items.length === 0 && (
          <Stack role="status" aria-label={t('Loading')}>
            {[1, 2, 3, 4].map((row) => (
              <Skeleton key={row} shape="block" height={58} />
            ))}
          </Stack>
        )}
        {status === 'failed' && <FailedState onRetry={onLoadMore} />}
        {status === 'ready' &&
          items.length === 0 &&
          (filtered ? (
            <EmptyState
              icon={<ReceiptText />}
              title={t('Nothing matches')}
              action={
                <Button variant="secondary" onClick={() => onFilter({ kind: null, status: null })}>
                  {t('Clear filters')}
                </Button>
              }
            />
          ) : (
            <EmptyState
              icon={<ReceiptText />}
              title={t('No transactions yet')}
              message={
                hasTokens()
                  ? t('Tickets, plans and top-ups appear here.')
                  : t('Tickets and plans appear here.')
              }
              action={<Button href="/discover">{t('Find a show')}</Button>}
            />
          ))}
        {status !== 'failed' && items.length > 0 && items.length < total && (
          <Button
            variant="secondary"
            style={{ alignSelf: 'center' }}
            busy={status === 'loading'}
            onClick={() => onLoadMore()}
          >
            {t('Show more')}
          </Button>
        )}
      </Stack>
    </Page>
  );
}
