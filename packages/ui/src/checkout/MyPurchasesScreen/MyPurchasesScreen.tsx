import type { Feed } from '@houselights/contracts/api';
import {
  PURCHASE_SHELVES,
  type Purchase,
  type PurchaseShelf,
} from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, EmptyState, FailedState, Page, Skeleton, Stack, Tabs } from '../../primitives';
import { PurchaseRow } from './PurchaseRow';

interface Shelf {
  label: string;
  empty: string;
  next: string;
  href: string;
}

const shelves = (): Record<PurchaseShelf, Shelf> => ({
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
  orders: {
    label: t('Orders'),
    empty: t('No orders yet'),
    next: t('Find a show'),
    href: '/discover',
  },
});

export interface MyPurchasesScreenProps {
  /** The open tab. */
  shelf: PurchaseShelf;
  /** What is on it, newest first. */
  purchases: Feed<Purchase>;
  /** Fetches the next page, or the one that failed. */
  onLoadMore: () => void;
  /** Above the list: something that this buyer should know. */
  notice?: ReactNode;
}

/** The `/my-purchases` page. */
export function MyPurchasesScreen({
  shelf,
  purchases: { items, total, status },
  onLoadMore,
  notice,
}: MyPurchasesScreenProps): ReactNode {
  const all = shelves();
  const { label, empty, next, href } = all[shelf];
  const tabs = PURCHASE_SHELVES.map((id) => ({
    id,
    label: all[id].label,
    href: `/my-purchases/${id}`,
  }));
  return (
    <Page width="medium" title={t('My Purchases')}>
      <Tabs label={t('Purchases')} tabs={tabs} value={shelf}>
        <Stack gap={5}>
          {notice}
          {items.length > 0 && (
            <Stack as="ul" gap={0} aria-label={label}>
              {items.map((purchase) => (
                <PurchaseRow key={purchase._id} purchase={purchase} />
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
              icon={<Ticket />}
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
