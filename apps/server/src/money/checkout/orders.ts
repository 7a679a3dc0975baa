import type { Charge, Order } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import type { Asset } from '@houselights/contracts/wallet';
import { and, desc, eq, gte, isNull, ne, sql, type SQL } from 'drizzle-orm';
import { findUser } from '../../accounts/users';
import { refuse } from '../../platform/http';
import {
  prepared,
  preparedRows,
  preparedWrite,
  type Db,
  type Slots,
  type Tx,
} from '../../platform/platform';
import { problemOf, spoken, titleOf } from '../../platform/languages';
import { invoiceLinksOf } from './invoiceLinks';
import { insertLines, plainLine, type NewLine, type PlainTerms } from './lines';
import { orders, type NewOrder, type OrderRow } from './tables';

export const ASSET_OF: Record<Charge['method'], Asset> = {
  tokens: 'token',
  card: 'cents',
  bnb: 'bnb',
};

export const isPaid = ({ status }: OrderRow): boolean => status === 'paid' || status === 'shipped';

export const isSettling = ({ status, settlingAt }: OrderRow): boolean =>
  status === 'pending' && settlingAt !== null;

/** How many tickets can be refunded one by one. None where they come with a parcel. */
export const ticketsIn = (order: OrderRow): number =>
  order.kind === 'item' && order.delivered && isPaid(order) && !order.shipment ? order.quantity : 0;

/** A donation names an item too: the star or the show that it went to. */
export const isPurchase = eq(orders.kind, 'item');

export const purchasesOf = (itemId: string): SQL | undefined =>
  and(isPurchase, eq(orders.itemId, itemId));

/** Who an order can pay. What an erased account owned earns for the operator. */
export const livingId = async (db: Db, userId: string | null): Promise<string | null> =>
  (userId && (await findUser(db, userId))?.id) ?? null;

/** The part of `whole` that stands to it as `amount` does to the order's price. */
export const proRata = (order: OrderRow, whole: bigint, amount: bigint): bigint =>
  order.amount === 0n ? 0n : (whole * amount) / order.amount;

/** An order that is not stored yet. */
export type Draft = NewOrder & { lines?: NewLine[] };

const insertRow = preparedWrite(orders, (db, row: Slots<NewOrder>) =>
  db.insert(orders).values(row).returning(),
);

const updateRow = preparedWrite(
  orders,
  (db, { id, ...changes }: Slots<Partial<NewOrder> & { id: string }>) =>
    db.update(orders).set(changes).where(eq(orders.id, id)).returning(),
);

/** Without `lines` it gets one, on the `plain` terms. */
export async function insertOrder(
  tx: Tx,
  { lines, ...draft }: Draft,
  plain?: PlainTerms,
): Promise<OrderRow> {
  const order = (await insertRow(tx, draft))[0] as OrderRow;
  await insertLines(tx, order.id, lines ?? [plainLine(order, plain)]);
  return order;
}

export async function updateOrder(
  tx: Tx,
  { id }: OrderRow,
  changes: Partial<NewOrder>,
): Promise<OrderRow> {
  return (await updateRow(tx, { ...changes, id }))[0] as OrderRow;
}

const readOrder = prepared((db, { id }: Slots<{ id: string }>) =>
  db.select().from(orders).where(eq(orders.id, id)),
);

export async function findOrder(db: Db, id: string): Promise<OrderRow | undefined> {
  return (await readOrder(db, { id }))[0];
}

export async function getOwnOrder(db: Db, userId: string, id: string): Promise<OrderRow> {
  const order = await findOrder(db, id);
  if (order?.userId !== userId) throw refuse.notFound(t('That order was not found.'));
  return order;
}

/** What the key of a guest's order begins with once an account has adopted it. */
export const adoptedKeyPrefix = (guestId: string): string => `guest:${guestId}:`;

/** The user's order, or one that they paid as a guest and that an account has adopted since. */
export async function getPaidOrOwnOrder(db: Db, userId: string, id: string): Promise<OrderRow> {
  const order = await findOrder(db, id);
  return order?.key.startsWith(adoptedKeyPrefix(userId)) ? order : getOwnOrder(db, userId, id);
}

/** Not one select with an `or`, for which a new site's few orders would all be read, and go on being. */
const readByKey = preparedRows<Record<'userId' | 'key' | 'adoptedKey', string>, { id: string }>(
  ({
    userId,
    key,
    adoptedKey,
  }) => sql`select id from orders where user_id = ${userId} and key = ${key}
    union all select id from orders
      where user_id = (select adopted_by from users where id = ${userId}) and key = ${adoptedKey}`,
);

/** A guest's key also finds the order in the account that has adopted it. */
export async function findByKey(
  db: Db,
  userId: string,
  key: string,
): Promise<OrderRow | undefined> {
  const [found] = await readByKey(db, { userId, key, adoptedKey: adoptedKeyPrefix(userId) + key });
  return found && findOrder(db, found.id);
}

export function toCharge({ method, amount }: Pick<OrderRow, 'method' | 'amount'>): Charge {
  if (method === 'card') return { method, cents: Number(amount) };
  return method === 'bnb'
    ? { method, wei: String(amount) }
    : { method, tokenUnits: String(amount) };
}

/** Null unless a part, and not all, has been given back. */
export const partRefunded = ({ method, status, refundedAmount }: OrderRow): Charge | null =>
  refundedAmount > 0n && status !== 'refunded'
    ? toCharge({ method, amount: refundedAmount })
    : null;

/** The invoices of a guest's order go to the account that adopts it. */
export const toOrderFor = (readerId: string, order: OrderRow): Order =>
  toOrder(order.userId === readerId ? order : { ...order, delivered: false });

/** An address that names a failed order stays in the browser's history after the next try has succeeded. */
export async function toFollowedOrder(db: Db, order: OrderRow, readerId: string): Promise<Order> {
  if (order.status !== 'failed') return toOrderFor(readerId, order);
  const { id, userId, kind, itemId, createdAt } = order;
  const [later] = await db
    .select({ id: orders.id })
    .from(orders)
    .where(
      and(
        eq(orders.userId, userId),
        eq(orders.kind, kind),
        itemId ? eq(orders.itemId, itemId) : isNull(orders.itemId),
        ne(orders.id, id),
        ne(orders.status, 'failed'),
        gte(orders.createdAt, createdAt),
      ),
    )
    .orderBy(desc(orders.createdAt))
    .limit(1);
  return { ...toOrder(order), laterOrderId: later?.id ?? null };
}

export function toOrder(order: OrderRow): Order {
  const { id, kind, itemId, status } = order;
  return {
    _id: id,
    kind,
    itemId,
    status,
    title: spoken(titleOf(order)),
    problem: problemOf(order),
    charge: toCharge(order),
    ...invoiceLinksOf(order),
    cardUrl: status === 'pending' && !isSettling(order) ? order.cardUrl : null,
    ...(isSettling(order) && { settling: true }),
    tokenUnits: order.tokenUnits?.toString() ?? null,
  };
}

/** The paid orders that still hold an item, but for garments that have been shipped. */
export const refundableFor = (itemId: string): SQL | undefined =>
  and(
    isPurchase,
    sql`${orders.id} in (select l.order_id from order_lines l
      where l.item_id = ${itemId} and l.reversed_by is null and l.goods <> 'postage')`,
    sql`(${orders.status} = 'paid' or ${orders.status} = 'shipped' and exists (select from order_lines l
      where l.order_id = orders.id and l.item_id = ${itemId} and l.goods = 'digital'))`,
  );

/** A condition on `orders`: a refund of it, or of this item in it, has been promised and not yet made. */
export const awaitsRefund = (itemId?: string): SQL =>
  sql`exists (select from owed_refunds owed where owed.order_id = orders.id
    ${itemId ? sql`and owed.item_id = ${itemId}` : sql``})`;

/** How many more orders a refund of all the item's buyers would reach. */
export const countBuyers = (db: Db, itemId: string): Promise<number> =>
  db.$count(orders, and(refundableFor(itemId), sql`not ${awaitsRefund(itemId)}`));
