/**
 * What orders hold and have bought of shows, garments, offers and discount codes. Locks are taken
 * in this order: each item by id, the order, the offer, the code.
 */
import type { Holds } from '@houselights/contracts/checkout';
import { and, eq, inArray, isNotNull, lte, ne, sql, type SQL } from 'drizzle-orm';
import { clothesStock, shows } from '../../catalogue/items';
import type { Db, Tx } from '../../platform/platform';
import {
  codeUsedUp,
  countTaken,
  discounts,
  findHeld,
  heldOf,
  lockCount,
  offers,
  soldOut,
  stockTaken,
  type Taken,
} from '../offers';
import { countSeats } from '../tickets';
import { orders } from './tables';

/** So much of one item, offer or code. */
export type Need = Omit<Taken, 'orderId'>;

/** Makes everything that sells, holds, refunds or releases an item's limited stock take turns. */
export async function lockStock(tx: Tx, itemId: string): Promise<void> {
  await tx.execute(sql`select
    (select count(*) from (select from programs where item_id = ${itemId} for no key update) shows),
    (select count(*) from (select from clothes_stock where item_id = ${itemId} order by size for update) sizes)`);
}

/** Null when it is done; else how many there are, which is too few. What has no limit is always there. */
async function changeStock(tx: Tx, { refId, size }: Need, by: number): Promise<number | null> {
  if (size !== null) {
    const stock = sql`${clothesStock.stock} + ${by}`;
    const garment = and(eq(clothesStock.itemId, refId), eq(clothesStock.size, size));
    const changed = await tx
      .update(clothesStock)
      .set({ stock })
      .where(and(garment, sql`${stock} >= 0`))
      .returning();
    if (changed.length > 0) return null;
    return (await tx.select().from(clothesStock).where(garment))[0]?.stock ?? 0;
  }
  const ticketsLeft = sql`${shows.ticketsLeft} + ${by}`;
  const show = eq(shows.itemId, refId);
  const changed = await tx
    .update(shows)
    .set({ ticketsLeft })
    .where(and(show, sql`${ticketsLeft} >= 0`))
    .returning();
  if (changed.length > 0) return null;
  return (await tx.select().from(shows).where(show))[0]?.ticketsLeft ?? null;
}

const rowsFor = ({ kind, refId }: Pick<Need, 'kind' | 'refId'>): SQL | undefined =>
  and(eq(stockTaken.kind, kind), eq(stockTaken.refId, refId));

const having = (what: Pick<Need, 'kind' | 'refId'>): SQL =>
  sql`exists (select from ${stockTaken} where ${stockTaken.orderId} = ${orders.id} and ${rowsFor(what)})`;

/** Puts back on sale. Lock the stock of those items first. A garment that has been sent stays gone. */
async function giveBack(tx: Tx, which: SQL | undefined, sent = false): Promise<void> {
  for (const row of await tx.delete(stockTaken).where(which).returning())
    if (row.kind === 'item' && !(sent && row.size !== null))
      await changeStock(tx, row, row.quantity);
}

/** Gives back what an order has of these items; with none named, all that it has. Safe to repeat. */
export function returnStock(
  tx: Tx,
  orderId: string,
  { itemIds, sent }: { itemIds?: string[] | undefined; sent?: boolean } = {},
): Promise<void> {
  const some = itemIds && and(eq(stockTaken.kind, 'item'), inArray(stockTaken.refId, itemIds));
  return giveBack(tx, and(eq(stockTaken.orderId, orderId), some), sent);
}

/** Gives back some, and not all, of an order's seats and places in its offer. Its code stays used. */
export async function returnSeats(tx: Tx, orderId: string, count: number): Promise<void> {
  const rows = await tx
    .update(stockTaken)
    .set({ quantity: sql`${stockTaken.quantity} - ${count}` })
    .where(and(eq(stockTaken.orderId, orderId), ne(stockTaken.kind, 'discount')))
    .returning();
  for (const row of rows) if (row.kind === 'item') await changeStock(tx, row, count);
}

/**
 * Puts an item's held stock back on sale, with the offer and the code that were held with it. The
 * orders stay open. A pass keeps its other items, whose locks the caller may not have. Lock the stock first.
 */
export async function releaseHolds(tx: Tx, itemId: string, which?: SQL): Promise<void> {
  const item = { kind: 'item', refId: itemId } as const;
  const held = await tx
    .select({ id: orders.id })
    .from(orders)
    .where(and(isNotNull(orders.heldUntil), having(item), which))
    .orderBy(orders.id)
    .for('no key update');
  if (held.length === 0) return;
  const ids = held.map(({ id }) => id);
  const withIt = sql`(${rowsFor(item)} or ${ne(stockTaken.kind, 'item')})`;
  await giveBack(tx, and(inArray(stockTaken.orderId, ids), withIt));
  const hasNone = sql`not exists (select from ${stockTaken} where ${stockTaken.orderId} = ${orders.id})`;
  await tx
    .update(orders)
    .set({ heldUntil: null })
    .where(and(inArray(orders.id, ids), hasNone));
}

export async function releaseLapsedHolds(db: Db, now: Date): Promise<void> {
  const lapsed = lte(orders.heldUntil, now);
  const held = await db
    .selectDistinct({ itemId: stockTaken.refId })
    .from(orders)
    .innerJoin(stockTaken, eq(stockTaken.orderId, orders.id))
    .where(and(lapsed, eq(stockTaken.kind, 'item')));
  for (const { itemId } of held) {
    await db.transaction(async (tx) => {
      await lockStock(tx, itemId);
      await releaseHolds(tx, itemId, lapsed);
    });
  }
}

/** Takes seats or garments, from lapsed holds if need be. Lock the stock first. */
export async function takeOfItem(tx: Tx, need: Need, now: Date, orderId?: string): Promise<void> {
  if ((await changeStock(tx, need, -need.quantity)) === null) return;
  const others = orderId ? ne(orders.id, orderId) : undefined;
  await releaseHolds(tx, need.refId, and(lte(orders.heldUntil, now), others));
  const left = await changeStock(tx, need, -need.quantity);
  if (left !== null) throw soldOut(need.size, left);
}

async function limitOf(db: Db, { kind, refId }: Need): Promise<number | null> {
  const [row] = await (kind === 'offer'
    ? db.select({ limit: offers.limit }).from(offers).where(eq(offers.id, refId))
    : db.select({ limit: discounts.maxUses }).from(discounts).where(eq(discounts.id, refId)));
  return row?.limit ?? null;
}

/** Refuses more of an offer or a code than its limit leaves, after lapsed holds have given way. */
async function requireRoom(tx: Tx, need: Need, now: Date): Promise<void> {
  const { kind, refId, quantity } = need;
  if ((await limitOf(tx, need)) === null) return;
  await lockCount(tx, refId);
  // An edit may have been waited for.
  const limit = (await limitOf(tx, need)) ?? Infinity;
  const left = async (): Promise<number> =>
    limit - ((await countTaken(tx, kind, [refId])).get(refId) ?? 0);
  if ((await left()) >= quantity) return;
  // An order that is locked is being paid or closed this moment, and keeps what it has.
  const lapsed = await tx
    .select({ id: orders.id })
    .from(orders)
    .where(and(lte(orders.heldUntil, now), having(need)))
    .for('no key update', { skipLocked: true });
  const ids = lapsed.map(({ id }) => id);
  if (ids.length > 0) await giveBack(tx, and(inArray(stockTaken.orderId, ids), rowsFor(need)));
  const room = await left();
  if (room < quantity) throw kind === 'offer' ? soldOut(null, room) : codeUsedUp();
}

/** Takes whatever of its needs a locked order does not have yet, or refuses. Lock the stock of its items first. */
export async function takeStock(tx: Tx, orderId: string, needs: Need[], now: Date): Promise<void> {
  const has = await tx.select().from(stockTaken).where(eq(stockTaken.orderId, orderId));
  const missing = needs.filter(
    ({ kind, refId }) => !has.some((row) => row.kind === kind && row.refId === refId),
  );
  for (const need of missing)
    await (need.kind === 'item' ? takeOfItem(tx, need, now, orderId) : requireRoom(tx, need, now));
  if (missing.length > 0)
    await tx.insert(stockTaken).values(missing.map((need) => ({ ...need, orderId })));
}

/** What looks taken but is only held by this buyer, or by a hold that has lapsed. */
export async function holdsWithinReach(
  db: Db,
  userId: string,
  itemId: string,
  now: Date,
): Promise<Holds> {
  const held = await findHeld(db, [itemId], { userId, now });
  return {
    tickets: heldOf(held, 'item', itemId),
    sizes: held.flatMap(({ size, quantity }) => (size ? Array<string>(quantity).fill(size) : [])),
  };
}

/** The tickets of a show that have been sold or given, and those held in card checkouts. */
export async function countTickets(db: Db, showId: string): Promise<number> {
  return (await countSeats(db, showId)) + heldOf(await findHeld(db, [showId]), 'item', showId);
}
