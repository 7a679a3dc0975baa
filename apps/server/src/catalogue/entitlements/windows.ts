/** Rentals and replay windows: entitlements that last for some hours. */
import type { AccessWindow } from '@houselights/contracts/tickets';
import { sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Db, type Tx } from '../../platform/platform';
import { lasting, waysInto } from './ways';

const begin = (tx: Tx, now: Date, which: SQL): Promise<unknown> =>
  tx.execute(sql`update entitlements
    set expires_at = ${now.toISOString()}::timestamptz + access_hours * interval '1 hour'
    where access_hours is not null and expires_at is null and ${which}`);

/** The hours of all who hold a ticket for the show begin. Call it when the show ends. */
export async function beginReplayWindows(tx: Tx, showId: string, now: Date): Promise<void> {
  await begin(tx, now, sql`item_id = ${showId}`);
}

/** Of a user's ways into an item, the one in use: for good, else running, else waiting, else the last to end. */
const bestFirst = (now: Date): SQL =>
  sql`access_hours is null desc, ${lasting(now)} desc, expires_at desc nulls last, access_hours, id`;

export interface Way {
  itemId: string;
  ticketId: string | null;
  /** It has hours, and they have not begun. */
  waiting: boolean;
}

export async function wayInUse(
  db: Db,
  userId: string,
  itemId: string,
  now: Date,
): Promise<Way | undefined> {
  const [way] = await rowsOf<Way>(
    db,
    sql`select item_id as "itemId", ticket_id as "ticketId",
        access_hours is not null and expires_at is null as waiting
      from entitlements
      where user_id = ${userId} and item_id in (${waysInto(itemId)}) and ${lasting(now)}
      order by ${bestFirst(now)} limit 1`,
  );
  return way;
}

/** Begins its hours, for whoever shares the ticket. */
export async function beginWindow(tx: Tx, { itemId, ticketId }: Way, now: Date): Promise<void> {
  await begin(tx, now, sql`ticket_id = ${ticketId} and item_id = ${itemId}`);
}

/** A column for a query on `items`: the user's `AccessWindow`, or null where no hours are counted. */
export const windowOf = (userId: string, now: Date): SQL<AccessWindow | null> =>
  sql`(select case when access_hours is not null then json_build_object('hours', access_hours,
        'endsAt', to_char(expires_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')) end
      from entitlements
      where user_id = ${userId} and item_id in (${waysInto(sql`items.id`)})
        and (items.access <> 'free' or items.status <> 'published')
      order by ${bestFirst(now)} limit 1)`;

export async function windowsOf(
  db: Db,
  userId: string,
  itemIds: string[],
  now: Date,
): Promise<Map<string, AccessWindow>> {
  const rows = await rowsOf<{ id: string; window: AccessWindow | null }>(
    db,
    sql`select items.id, ${windowOf(userId, now)} as "window" from items
      where items.id = any(${sql.param(itemIds)}::uuid[])`,
  );
  return new Map(rows.flatMap(({ id, window }) => (window ? [[id, window] as const] : [])));
}
