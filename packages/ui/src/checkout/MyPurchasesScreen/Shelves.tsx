import type { Feed } from '@houselights/contracts/api';
import type { PurchaseShelf } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { Gift, Ticket } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Button, EmptyState, FailedState, Page, Skeleton, Stack, Tabs } from '../../primitives';

interface Shelf {
  label: string;
  empty: string;
  next: string;
  href: string;
}

const shelves = (): Record<PurchaseShelf | 'gifts', Shelf> => ({
  tickets: {
    label: t('Tickets'),
    empty: t('No tickets yet'),
    next: t('See what’s on'),
    href: '/live',
  },
  passes: {
    label: t('Passes', { context: 'noun' }),
    empty: t('No videos, channels or venue passes yet'),
    next: t('Explore'),
    href: '/discover',
  },
  wardrobe: {
    label: t('Wardrobe'),
    empty: t('Your wardrobe is empty'),
    next: t('Browse clothes'),
    href: '/clothes',
  },
  gifts: {
    label: t('Gifts'),
    empty: t('No gifts yet'),
    next: t('See what’s on'),
    href: '/live',
  },
  orders: {
    label: t('Orders'),
    empty: t('No orders yet'),
    next: t('Find a show'),
    href: '/discover',
  },
});

interface ShelvesProps<T> {
  shelf: PurchaseShelf | 'gifts';
  feed: Feed<T>;
  onLoadMore: () => void;
  /** Stands above the list. */
  lead?: ReactNode;
  children: (entry: T) => ReactNode;
}

/** My Purchases' tabs, with one list in each of its states. */
export function Shelves<T extends { _id: string }>({
  shelf,
  feed: { items, total, status },
  onLoadMore,
  lead,
  children,
}: ShelvesProps<T>): ReactNode {
  const all = shelves();
  const { label, empty, next, href } = all[shelf];
  const tabs = Object.entries(all).map(([id, one]) => ({
    id,
    label: one.label,
    href: `/my-purchases/${id}`,
  }));
  return (
    <Page width="medium" title={t('My Purchases')}>
      <Tabs label={t('Purchases')} tabs={tabs} value={shelf}>
        <Stack gap={5}>
          {lead}
          {items.length > 0 && (
            <Stack as="ul" gap={0} aria-label={label}>
              {items.map((entry) => (
                <Fragment key={entry._id}>{children(entry)}</Fragment>
              ))}
            </Stack>
          )}
          {status === 'loading' && items.length === 0 && (
            <Stack role="status" aria-label={t('Loading')}>
              {[1, 2, 3].map((row) => (
                <Skeleton key={row} shape="block" height={112} />
              ))}
            </Stack>
          )}
          {status === 'failed' && <FailedState onRetry={onLoadMore} />}
          {status === 'ready' && items.length === 0 && (
            <EmptyState
              icon={shelf === 'gifts' ? <Gift /> : <Ticket />}
              title={empty}
              action={<Button href={href}>{next}</Button>}
            />
          )}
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
      </Tabs>
    </Page>
  );
}
