import type { Holds } from '@houselights/contracts/checkout';
import { phrase } from '@houselights/contracts/i18n';
import { and, eq, isNotNull, lte, or, sql, type SQL } from 'drizzle-orm';
import { clothesStock, shows } from '../../catalogue/items';
import { refuse, type Refused } from '../../platform/http';
import { rowsOf, type Db, type Tx } from '../../platform/platform';
import { orders, type OrderRow } from './tables';

type Goods = Pick<OrderRow, 'itemId' | 'shipment'>;

export const soldOut = (size?: string): Refused =>
  refuse.because(
    'soldOut',
    size ? phrase('Size {size} is sold out.', { size }) : phrase('This is sold out.'),
  );

/** Makes everything that sells, holds, refunds or releases an item's limited stock take turns. */
export async function lockStock(tx: Tx, itemId: string): Promise<void> {
  await tx.execute(sql`select
    (select count(*) from (select from programs where item_id = ${itemId} for no key update) shows),
    (select count(*) from (select from clothes_stock where item_id = ${itemId} order by size for update) sizes)`);
}

/** False when there is none to take. Whatever has no limit is always there. */
async function changeStock(tx: Tx, { itemId, shipment }: Goods, by: 1 | -1): Promise<boolean> {
  if (!itemId) return true;
  if (shipment) {
    const stock = sql`${clothesStock.stock} + ${by}`;
    const changed = await tx
      .update(clothesStock)
      .set({ stock })
      .where(
        and(
          eq(clothesStock.itemId, itemId),
          eq(clothesStock.size, shipment.size),
          sql`${stock} >= 0`,
        ),
      )
      .returning();
    return changed.length > 0;
  }
  const ticketsLeft = sql`${shows.ticketsLeft} + ${by}`;
  const show = eq(shows.itemId, itemId);
  const changed = await tx
    .update(shows)
    .set({ ticketsLeft })
    .where(and(show, sql`${ticketsLeft} >= 0`))
    .returning();
  return (
    changed.length > 0 || (await tx.$count(shows, and(show, isNotNull(shows.ticketsLeft)))) === 0
  );
}

export async function returnStock(tx: Tx, goods: Goods): Promise<void> {
  await changeStock(tx, goods, 1);
}

const holdsOn = (itemId: string, which?: SQL): SQL | undefined =>
  and(eq(orders.itemId, itemId), isNotNull(orders.heldUntil), which);

/** Puts held stock back on sale. The orders stay open. Lock the stock first. */
export async function releaseHolds(tx: Tx, itemId: string, which?: SQL): Promise<void> {
  const released = await tx
    .update(orders)
    .set({ heldUntil: null })
    .where(holdsOn(itemId, which))
    .returning();
  for (const order of released) await returnStock(tx, order);
}

/** Takes one, from a lapsed hold if need be. Lock the stock first. */
export async function takeStock(tx: Tx, goods: Goods, now: Date): Promise<void> {
  if (await changeStock(tx, goods, -1)) return;
  await releaseHolds(tx, String(goods.itemId), lte(orders.heldUntil, now));
  if (!(await changeStock(tx, goods, -1))) throw soldOut(goods.shipment?.size);
}

/** What looks taken but is only held by this buyer, or by a hold that has lapsed. */
export async function holdsWithinReach(
  db: Db,
  userId: string,
  itemId: string,
  now: Date,
): Promise<Holds> {
  const held = await db
    .select({ shipment: orders.shipment })
    .from(orders)
    .where(holdsOn(itemId, or(eq(orders.userId, userId), lte(orders.heldUntil, now))));
  const sizes = held.flatMap(({ shipment }) => shipment?.size ?? []);
  return { tickets: held.length - sizes.length, sizes };
}

/** The tickets of a show that people have, and those held in card checkouts. */
export async function countTickets(db: Db, showId: string): Promise<number> {
  const [row] = await rowsOf<{ taken: number }>(
    db,
    sql`select ((select count(*) from entitlements where item_id = ${showId})
      + (select count(*) from orders where item_id = ${showId} and held_until is not null))::int as taken`,
  );
  return row?.taken ?? 0;
}
