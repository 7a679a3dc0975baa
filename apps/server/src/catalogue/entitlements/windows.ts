/** Rentals and replay windows: entitlements that last for some hours. */
import type { AccessWindow } from '@houselights/contracts/accessWindow';
import type { TicketSource } from '@houselights/contracts/tickets';
import { addHours } from 'date-fns/addHours';
import { sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Db, type Tx } from '../../platform/platform';
import { needsNoTicket, preparedForViewer, type Viewer, type ViewerInSql } from './service';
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
const bestFirst = (now: Date | SQL): SQL =>
  sql`access_hours is null desc, ${lasting(now)} desc, expires_at desc nulls last, access_hours, granted_at desc, entitlements.id`;

const AS_WINDOW = sql`case when access_hours is not null then json_build_object('hours', access_hours,
  'endsAt', to_char(expires_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')) end`;

/** Inside a query on `items`: the entitlement by which the viewer watches it, or last did. */
const wayIn = (viewer: ViewerInSql, now: Date | SQL): SQL => sql`from entitlements
  where user_id = ${viewer.userId} and item_id in (${waysInto(sql`items.id`)})
    and not ${needsNoTicket(viewer, now)}
  order by ${bestFirst(now)} limit 1`;

/** A column for a query on `items`: the viewer's `AccessWindow`, or null where no hours are counted. */
export const windowOf = (viewer: Viewer, now: Date): SQL =>
  sql`(select ${AS_WINDOW} ${wayIn(viewer, now)})`;

export interface Way {
  /** The item itself, or the channel or venue that opens it. */
  itemId: string;
  ticketId: string | null;
  accessWindow: AccessWindow | null;
}

const findWays = preparedForViewer<Way & { id: string }>(
  (viewer, areAsked, now) => sql`select items.id, way.* from items, lateral (
      select item_id as "itemId", ticket_id as "ticketId", ${AS_WINDOW} as "accessWindow"
      ${wayIn(viewer, now)}) way
    where ${areAsked}`,
);

/** By item: the entitlement by which the viewer watches it, or last did. None for what needs no ticket. */
export async function waysInUse(
  db: Db,
  viewer: Viewer,
  itemIds: string[],
  now: Date,
): Promise<Map<string, Way>> {
  const rows = await findWays(db, viewer, itemIds, now);
  return new Map(rows.map(({ id, ...way }) => [id, way]));
}

/** Begins its hours, for whoever shares the ticket, and gives the window as it then stands. */
export async function beginWindow(tx: Tx, way: Way, now: Date): Promise<AccessWindow | null> {
  const { itemId, ticketId, accessWindow } = way;
  if (!accessWindow || accessWindow.endsAt) return accessWindow;
  await begin(tx, now, sql`ticket_id = ${ticketId} and item_id = ${itemId}`);
  return { ...accessWindow, endsAt: addHours(now, accessWindow.hours).toISOString() };
}

export interface Holding {
  ticketId: string | null;
  source: TicketSource;
  grantedMs: number;
}

/** By item: the best of the user's own entitlements to it. */
export async function holdingsOf(
  db: Db,
  userId: string,
  itemIds: string[],
  now: Date,
): Promise<Map<string, Holding>> {
  const rows = await rowsOf<Holding & { itemId: string }>(
    db,
    sql`select distinct on (item_id) item_id as "itemId", ticket_id as "ticketId", source,
        (extract(epoch from granted_at) * 1000)::float8 as "grantedMs"
      from entitlements where user_id = ${userId} and item_id = any(${sql.param(itemIds)}::uuid[])
      order by item_id, ${bestFirst(now)}`,
  );
  return new Map(rows.map(({ itemId, ...holding }) => [itemId, holding]));
}
