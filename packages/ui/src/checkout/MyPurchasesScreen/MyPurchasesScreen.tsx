import type { Feed } from '@houselights/contracts/api';
import type { Purchase, PurchaseShelf } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { GIFTS_PATH } from '@houselights/contracts/tickets';
import type { ReactNode } from 'react';
import { Link, Notice } from '../../primitives';
import { PurchaseRow } from './PurchaseRow';
import { Shelves } from './Shelves';

export interface MyPurchasesScreenProps {
  /** The open tab. */
  shelf: PurchaseShelf;
  /** What is on it, newest first. */
  purchases: Feed<Purchase>;
  /** Fetches the next page, or the one that failed. */
  onLoadMore: () => void;
  /** Above the list: something that this buyer should know. */
  notice?: ReactNode;
  /** How many gifts the user has still to send. */
  unsent?: number;
}

/** The `/my-purchases` page. */
export function MyPurchasesScreen({
  shelf,
  purchases,
  onLoadMore,
  notice,
  unsent = 0,
}: MyPurchasesScreenProps): ReactNode {
  const reminder = unsent > 0 && (
    <Notice action={<Link href={GIFTS_PATH}>{t('See your gifts')}</Link>}>
      {t('You have {unsent, plural, one {# gift} other {# gifts}} still to send.', { unsent })}
    </Notice>
  );
  return (
    <Shelves
      shelf={shelf}
      feed={purchases}
      onLoadMore={onLoadMore}
      lead={
        <>
          {notice}
          {reminder}
        </>
      }
    >
      {(purchase) => <PurchaseRow purchase={purchase} />}
    </Shelves>
  );
}
