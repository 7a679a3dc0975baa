import type { Page } from '@houselights/contracts/api';
import type { ItemKind } from '@houselights/contracts/catalogue';
import type { Purchasable, Purchase, PurchaseShelf } from '@houselights/contracts/checkout';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { items, pageOfItems, selectItems } from '../../catalogue/items';
import { holdingsOf, ownedBy, waysInUse } from '../../catalogue/entitlements';
import type { Paging } from '../../platform/http';
import { spoken, titleOf } from '../../platform/languages';
import type { Db } from '../../platform/platform';
import { ordersWithGifts, tickets } from '../tickets';
import { invoiceLinksOf } from './invoiceLinks';
import { addressOf } from './mails';
import { isPurchase, partRefunded, toCharge } from './orders';
import { orderLines, orders, type OrderRow } from './tables';

const KINDS: Record<Exclude<PurchaseShelf, 'orders'>, ItemKind[]> = {
  tickets: ['program'],
  passes: ['video', 'channel', 'venue'],
  wardrobe: ['clothes'],
};

function toPurchase(order: OrderRow, item: Purchasable, giving: string[]): Purchase {
  const { id, status, quantity, shipment, createdAt } = order;
  return {
    _id: id,
    item,
    status,
    ...amountsOf(order),
    ...invoiceLinksOf(order),
    shipment: shipment && { size: shipment.size, address: addressOf(shipment) },
    createdAt: createdAt.toISOString(),
    ...(order.offerId && { orderTitle: spoken(titleOf(order)) }),
    ...(quantity > 1 && { quantity }),
    ...(giving.includes(id) && { hasGifts: true }),
  };
}

const amountsOf = (order: OrderRow): Pick<Purchase, 'charge' | 'refunded'> => ({
  charge: toCharge(order),
  refunded: partRefunded(order),
});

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
  const giving = await ordersWithGifts(
    db,
    rows.map(({ id }) => id),
  );
  return {
    data: rows.map((order) =>
      toPurchase(order, found.find(({ _id }) => _id === order.itemId) as Purchasable, giving),
    ),
    total: await db.$count(orders, boughtBy(userId)),
  };
}

/** What the user has now, however they got it. A rental that has run out stays, to say so. */
async function pageOfShelf(
  db: Db,
  userId: string,
  kinds: ItemKind[],
  paging: Paging,
  now: Date,
): Promise<Page<Purchase>> {
  const newestFirst = sql`(select max(granted_at) from entitlements where user_id = ${userId} and item_id = items.id) desc`;
  const { data, total } = await pageOfItems(
    db,
    {
      where: and(ownedBy(userId), inArray(items.kind, kinds)),
      orderBy: [newestFirst],
      holder: { userId, now },
    },
    paging,
  );
  const ids = data.map(({ _id }) => _id);
  const holdings = await holdingsOf(db, userId, ids, now);
  const ways = await waysInUse(db, { userId, role: 'user' }, ids, now);
  const ticketIds = [...holdings.values()].flatMap(({ ticketId }) => ticketId ?? []);
  const paid = await db
    .select({ ticketId: tickets.id, order: orders })
    .from(tickets)
    .innerJoin(orders, eq(orders.id, tickets.orderId))
    .where(and(inArray(tickets.id, ticketIds), boughtBy(userId)));
  const orderIds = paid.map(({ order }) => order.id);
  const giving = await ordersWithGifts(db, orderIds);
  const lines = await db.select().from(orderLines).where(inArray(orderLines.orderId, orderIds));
  /** Each item of a pass shows its own part of the price, or the pass would seem paid several times. */
  const partFor = (order: OrderRow, itemId: string): OrderRow => {
    const sold = lines.filter(({ orderId, goods }) => orderId === order.id && goods !== 'postage');
    const line = sold.length > 1 && sold.find((one) => one.itemId === itemId);
    return line ? { ...order, amount: line.amount, refundedAmount: line.refundedAmount } : order;
  };
  const describe = (item: Purchasable): Purchase => {
    const { ticketId, source, grantedMs = 0 } = holdings.get(item._id) ?? {};
    const accessWindow = ways.get(item._id)?.accessWindow;
    const held = { source, ...(accessWindow && { accessWindow }) };
    const order = paid.find((one) => one.ticketId === ticketId)?.order;
    if (!order) {
      const createdAt = new Date(grantedMs).toISOString();
      return {
        _id: item._id,
        item,
        status: 'paid',
        charge: null,
        shipment: null,
        createdAt,
        ...held,
      };
    }
    const bought = {
      ...toPurchase(order, item, giving),
      ...held,
      ...amountsOf(partFor(order, item._id)),
    };
    // A pass fills several lines, and only its garments are in the parcel.
    const _id = order.itemId === item._id ? order.id : item._id;
    return { ...bought, _id, shipment: item.kind === 'clothes' ? bought.shipment : null };
  };
  return { data: (data as Purchasable[]).map(describe), total };
}

/** `orders` is the history, refunds included. */
export async function pageOfPurchases(
  db: Db,
  userId: string,
  shelf: PurchaseShelf,
  paging: Paging,
  now: Date,
): Promise<Page<Purchase>> {
  const { data, total } = await (shelf === 'orders'
    ? pageOfOrders(db, userId, paging)
    : pageOfShelf(db, userId, KINDS[shelf], paging, now));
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
