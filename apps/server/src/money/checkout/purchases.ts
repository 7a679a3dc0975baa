import type { Page } from '@houselights/contracts/api';
import type { ItemKind } from '@houselights/contracts/catalogue';
import type { Purchasable, Purchase, PurchaseShelf } from '@houselights/contracts/checkout';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { items, pageOfItems, selectItems } from '../../catalogue/items';
import { ownedBy } from '../../catalogue/entitlements';
import type { Paging } from '../../platform/http';
import { rowsOf, type Db } from '../../platform/platform';
import { invoiceLinksOf } from './invoiceLinks';
import { addressOf } from './mails';
import { isPurchase, partRefunded, toCharge } from './orders';
import { orders, type OrderRow } from './tables';

const KINDS: Record<Exclude<PurchaseShelf, 'orders'>, ItemKind[]> = {
  tickets: ['program'],
  passes: ['video', 'channel', 'venue'],
  wardrobe: ['clothes'],
};

function toPurchase(order: OrderRow, item: Purchasable): Purchase {
  const { id, status, shipment, createdAt } = order;
  return {
    _id: id,
    item,
    status,
    charge: toCharge(order),
    ...invoiceLinksOf(order),
    refunded: partRefunded(order),
    shipment: shipment && { size: shipment.size, address: addressOf(shipment) },
    createdAt: createdAt.toISOString(),
  };
}

const boughtBy = (userId: string) =>
  and(eq(orders.userId, userId), isPurchase, eq(orders.delivered, true));

async function pageOfOrders(
  db: Db,
  userId: string,
  { page, limit }: Paging,
): Promise<Page<Purchase>> {
  const rows = await db
    .select()
    .from(orders)
    .where(boughtBy(userId))
    .orderBy(desc(orders.createdAt), orders.id)
    .limit(limit)
    .offset((page - 1) * limit);
  const found = await selectItems(
    db,
    {
      where: inArray(
        items.id,
        rows.map(({ itemId }) => String(itemId)),
      ),
    },
    { page: 1, limit },
  );
  return {
    data: rows.map((order) =>
      toPurchase(order, found.find(({ _id }) => _id === order.itemId) as Purchasable),
    ),
    total: await db.$count(orders, boughtBy(userId)),
  };
}

/** `orders` is the history, refunds included. The other shelves hold what the user has now, however they got it. */
async function pageOfShelf(
  db: Db,
  userId: string,
  shelf: PurchaseShelf,
  paging: Paging,
): Promise<Page<Purchase>> {
  if (shelf === 'orders') return pageOfOrders(db, userId, paging);
  const newestFirst = sql`(select granted_at from entitlements where user_id = ${userId} and item_id = items.id) desc`;
  const { data, total } = await pageOfItems(
    db,
    {
      where: and(ownedBy(userId), inArray(items.kind, KINDS[shelf])),
      orderBy: [newestFirst],
      holderId: userId,
    },
    paging,
  );
  const ids = data.map(({ _id }) => _id);
  const paid = await db
    .select()
    .from(orders)
    .where(
      and(
        boughtBy(userId),
        inArray(orders.itemId, ids),
        inArray(orders.status, ['paid', 'shipped']),
      ),
    )
    .orderBy(desc(orders.createdAt));
  const grants = await rowsOf<{ id: string; ms: number }>(
    db,
    sql`select item_id as id, (extract(epoch from granted_at) * 1000)::float8 as ms from entitlements where user_id = ${userId} and item_id = any(${sql.param(ids)}::uuid[])`,
  );
  const describe = (item: Purchasable): Purchase => {
    const order = paid.find(({ itemId }) => itemId === item._id);
    if (order) return toPurchase(order, item);
    const createdAt = new Date(grants.find(({ id }) => id === item._id)?.ms ?? 0).toISOString();
    return { _id: item._id, item, status: 'paid', charge: null, shipment: null, createdAt };
  };
  return { data: (data as Purchasable[]).map(describe), total };
}

export async function pageOfPurchases(
  db: Db,
  userId: string,
  shelf: PurchaseShelf,
  paging: Paging,
): Promise<Page<Purchase>> {
  const { data, total } = await pageOfShelf(db, userId, shelf, paging);
  // Only a take-down makes a draft of what has been sold.
  const gone = await db
    .select({ id: items.id })
    .from(items)
    .where(
      and(
        inArray(
          items.id,
          data.map(({ item }) => item._id),
        ),
        eq(items.status, 'draft'),
      ),
    );
  const mark = (one: Purchase): Purchase =>
    gone.some(({ id }) => id === one.item._id) ? { ...one, takenDown: true } : one;
  return { data: data.map(mark), total };
}
