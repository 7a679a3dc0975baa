import { and, eq, inArray, sql } from 'drizzle-orm';
import { takeTurns } from '../../platform/http';
import { rowsOf, type Db, type Tx } from '../../platform/platform';
import { stockTaken, type Taken } from './tables';

/** Makes the sales of a limited offer or code, and edits of it, take turns. */
export const lockCount = (tx: Tx, id: string): Promise<void> => takeTurns(tx, `stock:${id}`);

/** How much is held or sold of each. One of which none is has no entry. */
export async function countTaken(
  db: Db,
  kind: Taken['kind'],
  ids: readonly string[],
): Promise<Map<string, number>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .select({ id: stockTaken.refId, count: sql<number>`sum(${stockTaken.quantity})::int` })
    .from(stockTaken)
    .where(and(eq(stockTaken.kind, kind), inArray(stockTaken.refId, [...ids])))
    .groupBy(stockTaken.refId);
  return new Map(rows.map(({ id, count }) => [id, count]));
}

export type Held = Omit<Taken, 'orderId'>;

/** What card checkouts hold of these; with `reach`, only that buyer's holds and those that have lapsed. */
export async function findHeld(
  db: Db,
  ids: readonly string[],
  reach?: { userId: string | null; now: Date },
): Promise<Held[]> {
  const whose = reach
    ? sql`(o.user_id = ${reach.userId} or o.held_until <= ${reach.now.toISOString()})`
    : sql`true`;
  return rowsOf<Held>(
    db,
    sql`select s.kind, s.ref_id as "refId", s.size, sum(s.quantity)::int as quantity
      from orders o join stock_taken s on s.order_id = o.id
      where o.held_until is not null and ${whose} and s.ref_id in ${ids}
      group by 1, 2, 3`,
  );
}

export const heldOf = (held: Held[], kind: Taken['kind'], id: string, size?: string): number =>
  held.find((one) => one.kind === kind && one.refId === id && one.size === (size ?? null))
    ?.quantity ?? 0;
