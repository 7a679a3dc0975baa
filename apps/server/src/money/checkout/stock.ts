/**
 * What orders hold and have bought of shows, garments, offers and discount codes. Locks are taken
 * in this order: each item by id, the order, the offer, the code.
 */
import type { Holds } from '@houselights/contracts/checkout';
import { and, eq, inArray, isNotNull, lte, ne, sql, type SQL } from 'drizzle-orm';
import { clothesStock } from '../../catalogue/items';
import { preparedRows, type Db, type Tx } from '../../platform/platform';
import {
  codeUsedUp,
  findHeld,
  heldOf,
  lockLimited,
  roomIn,
  soldOut,
  stockTaken,
  type Taken,
} from '../offers';
import { countSeats } from '../tickets';
import { orders } from './tables';

/** So much of one item, offer or code. */
export type Need = Omit<Taken, 'orderId'>;

const lockSizes = (itemId: SQL): SQL =>
  sql`(select count(*) from (select from clothes_stock where item_id = ${itemId} order by size for update) sizes)`;

const lockAll = preparedRows<{ itemId: string }>(
  ({ itemId }) => sql`select
    (select count(*) from (select from programs where item_id = ${itemId} for no key update) shows),
    ${lockSizes(itemId)}`,
);

/** Makes everything that sells, holds, refunds or releases an item's stock take turns. */
export async function lockStock(tx: Tx, itemId: string): Promise<void> {
  await lockAll(tx, { itemId });
}

/** A show that has been given a limit while the shared lock was awaited is skipped, and then locked alone. */
const lockWhatIsLimited = preparedRows<{ itemId: string }>(
  ({ itemId }) => sql`select
    case when not exists (select from programs where item_id = ${itemId} and tickets_left is null for share)
      then (select count(*) from (select from programs where item_id = ${itemId} for no key update) shows) end,
    ${lockSizes(itemId)}`,
);

/** As `lockStock`, but the sales of a show with no limit only keep it from changing, and do not wait for each other. */
export async function lockForSale(tx: Tx, itemId: string): Promise<void> {
  await lockWhatIsLimited(tx, { itemId });
}

const changeSeats = preparedRows<
  { refId: string; by: number },
  { changed: boolean; left: number | null }
>(
  ({ refId, by }) => sql`with changed as (
      update programs set tickets_left = tickets_left + ${by}
      where item_id = ${refId} and tickets_left + ${by} >= 0 returning item_id
    ) select exists (select from changed) as changed, tickets_left as "left" from programs where item_id = ${refId}`,
);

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
  const [show] = await changeSeats(tx, { refId, by });
  return !show || show.changed ? null : show.left;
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

/** Refuses what has taken an offer or a code past its limit, after lapsed holds have given way. */
async function requireRoom(tx: Tx, need: Need, now: Date): Promise<void> {
  const { kind, quantity } = need;
  if (!(await lockLimited(tx, need)) || (await roomIn(tx, need)) >= 0) return;
  // An order that is locked is being paid or closed this moment, and keeps what it has.
  const lapsed = await tx
    .select({ id: orders.id })
    .from(orders)
    .where(and(lte(orders.heldUntil, now), having(need)))
    .for('no key update', { skipLocked: true });
  const ids = lapsed.map(({ id }) => id);
  if (ids.length > 0) await giveBack(tx, and(inArray(stockTaken.orderId, ids), rowsFor(need)));
  const room = await roomIn(tx, need);
  if (room < 0) throw kind === 'offer' ? soldOut(null, room + quantity) : codeUsedUp();
}

const noteTaken = preparedRows<{ orderId: string; needs: string }, Pick<Need, 'kind' | 'refId'>>(
  ({ orderId, needs }) => sql`insert into stock_taken (order_id, kind, ref_id, size, quantity)
    select ${orderId}::uuid, kind, "refId", size, quantity from jsonb_to_recordset(${needs}::text::jsonb)
      as needs (kind text, "refId" uuid, size text, quantity integer)
    on conflict do nothing returning kind, ref_id as "refId"`,
);

/** Takes those of its needs that a new or locked order does not have yet, or refuses. Lock the stock of its items first. */
export async function takeStock(tx: Tx, orderId: string, needs: Need[], now: Date): Promise<void> {
  // Noted before they are counted, since no lock keeps the members of a party apart.
  const noted = await noteTaken(tx, { orderId, needs: JSON.stringify(needs) });
  for (const need of needs) {
    if (!noted.some(({ kind, refId }) => kind === need.kind && refId === need.refId)) continue;
    await (need.kind === 'item' ? takeOfItem(tx, need, now, orderId) : requireRoom(tx, need, now));
  }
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
