import { sql, type SQL } from 'drizzle-orm';
import { takeTurns } from '../../platform/http';
import { anyOf, preparedRows, type Db, type Slots, type Tx } from '../../platform/platform';
import type { Taken } from './tables';

/** Makes the sales of a limited offer or code, and edits of it, take turns. */
export const lockCount = (tx: Tx, id: string): Promise<void> => takeTurns(tx, `stock:${id}`);

type Counted = Pick<Taken, 'kind' | 'refId'>;

const limitOf = ({ kind, refId }: Slots<Counted>): SQL => sql`case ${kind}::text
  when 'offer' then (select most from offers where id = ${refId})
  else (select max_uses from discounts where id = ${refId}) end`;

const lockIfLimited = preparedRows<Counted>(
  (counted) => sql`select pg_advisory_xact_lock(hashtext('stock:' || ${counted.refId}::text))
    where ${limitOf(counted)} is not null`,
);

/** Takes `lockCount`'s lock if the offer or code has a limit, and says whether it has. */
export const lockLimited = async (tx: Tx, { kind, refId }: Counted): Promise<boolean> =>
  (await lockIfLimited(tx, { kind, refId })).length > 0;

const readRoom = preparedRows<Counted, { room: number | null }>(
  (counted) => sql`select (${limitOf(counted)} - coalesce(sum(quantity), 0))::int as room
    from stock_taken where kind = ${counted.kind} and ref_id = ${counted.refId}`,
);

/** What the limit of an offer or a code leaves. */
export const roomIn = async (db: Db, { kind, refId }: Counted): Promise<number> =>
  (await readRoom(db, { kind, refId }))[0]?.room ?? Infinity;

const sumTaken = preparedRows<
  { kind: string; ids: readonly string[] },
  { id: string; count: number }
>(
  ({ kind, ids }) => sql`select ref_id as id, sum(quantity)::int as count from stock_taken
    where kind = ${kind} and ref_id = ${anyOf(ids)} group by ref_id`,
);

/** How much is held or sold of each. One of which none is has no entry. */
export async function countTaken(
  db: Db,
  kind: Taken['kind'],
  ids: readonly string[],
): Promise<Map<string, number>> {
  if (ids.length === 0) return new Map();
  return new Map((await sumTaken(db, { kind, ids })).map(({ id, count }) => [id, count]));
}

export type Held = Omit<Taken, 'orderId'>;

interface Reach {
  userId: string | null;
  now: Date;
}

const sumHeld = preparedRows<{ ids: readonly string[] } & Partial<Reach>, Held>(
  ({ ids, userId, now }) => {
    const whose = now ? sql`(o.user_id = ${userId} or o.held_until <= ${now})` : sql`true`;
    return sql`select s.kind, s.ref_id as "refId", s.size, sum(s.quantity)::int as quantity
      from orders o join stock_taken s on s.order_id = o.id
      where o.held_until is not null and ${whose} and s.ref_id = ${anyOf(ids)}
      group by 1, 2, 3`;
  },
);

/** What card checkouts hold of these; with `reach`, only that buyer's holds and those that have lapsed. */
export const findHeld = (db: Db, ids: readonly string[], reach?: Reach): Promise<Held[]> =>
  sumHeld(db, { ids, ...reach });

export const heldOf = (held: Held[], kind: Taken['kind'], id: string, size?: string): number =>
  held.find((one) => one.kind === kind && one.refId === id && one.size === (size ?? null))
    ?.quantity ?? 0;
