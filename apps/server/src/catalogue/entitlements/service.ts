import type { ItemKind } from '@houselights/contracts/catalogue';
import type { TicketSource } from '@houselights/contracts/tickets';
import { isStaff } from '@houselights/contracts/staff';
import { and, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { findItem, hasItsStar, items, itemNotFound, type ItemRecord } from '../items';
import { featuring, onLineUp } from '../lineUps';
import type { Caller } from '../../platform/http';
import {
  anyOf,
  preparedRows,
  preparedWrite,
  rowsOf,
  type Db,
  type Slots,
  type Tx,
} from '../../platform/platform';
import { subscribed } from '../subscriptions';
import { entitlements } from './tables';
import { FOR_GOOD, lasting, waysInto } from './ways';

export type Viewer = Pick<Caller, 'userId' | 'role' | 'staff'>;
/** In a condition, the user may be a column of an outer query. */
export type ViewerInSql = Omit<Viewer, 'userId'> & { userId: string | SQL };

const held = (userId: string, itemId: string): SQL | undefined =>
  and(eq(entitlements.userId, userId), eq(entitlements.itemId, itemId));

/** Whether the viewer may edit the item. */
export function manages(viewer: Viewer, item: Pick<ItemRecord, 'ownerId'>): boolean {
  return viewer.role === 'admin' || item.ownerId === viewer.userId;
}

/** Whether the viewer has a show's stage, key and chat, as its line-up and a producer do without managing it. */
export async function mayTakeStage(
  db: Db,
  viewer: Viewer,
  show: Pick<ItemRecord, 'id' | 'ownerId'>,
): Promise<boolean> {
  return (
    manages(viewer, show) || isStaff(viewer, 'producer') || onLineUp(db, viewer.userId, show.id)
  );
}

/** With no `now`, a rental that has run out counts too. */
export async function owns(db: Db, userId: string, itemId: string, now?: Date): Promise<boolean> {
  return (await db.$count(entitlements, and(held(userId, itemId), lasting(now)))) > 0;
}

/** The users who have bought the item or been given it. */
export async function holdersOf(db: Db, itemId: string): Promise<string[]> {
  const rows = await db
    .selectDistinct({ userId: entitlements.userId })
    .from(entitlements)
    .where(eq(entitlements.itemId, itemId));
  return rows.map(({ userId }) => userId);
}

const unclaimed = (itemIds: SQL): SQL =>
  sql`tickets where holder_id is null and withdrawn_at is null and item_ids && array(${itemIds})`;

/**
 * Those who have the item itself, a channel that holds it, or a pass for its venue; those who have
 * such a ticket still to give; and its moderators.
 */
export async function audienceOf(db: Db, itemId: string, now?: Date): Promise<string[]> {
  const ways = waysInto(itemId);
  const rows = await rowsOf<{ userId: string }>(
    db,
    sql`select user_id as "userId" from entitlements where item_id in (${ways}) and ${lasting(now)}
      union select giver_id from ${unclaimed(ways)} and giver_id is not null
      union select user_id from room_members where room_id = ${itemId} and moderator`,
  );
  return rows.map(({ userId }) => userId);
}

/** A condition: someone has the item itself or a channel that holds it, or can still claim it. */
export function isHeld(itemId: string | SQL): SQL {
  const ways = sql`select ${itemId}::uuid
    union all select channel_id from channel_videos where video_id = ${itemId}`;
  return sql`(exists (select from entitlements where item_id in (${ways}))
    or exists (select from ${unclaimed(ways)}))`;
}

export function hasHolders(db: Db, itemId: string): Promise<boolean> {
  return holdsFor(db, { id: itemId }, isHeld(itemId));
}

/** A condition on `items`: those that the user has bought or been given. With no `now`, those that have run out too. */
export function ownedBy(userId: string, now?: Date): SQL {
  return sql`items.id in (select item_id from entitlements where user_id = ${userId} and ${lasting(now)})`;
}

/** A condition on `items`: the user has the item itself, a channel that holds it, or a pass for its venue. */
function hasAWayIn(userId: string | SQL, which: SQL): SQL {
  return sql`exists (select from entitlements
    where user_id = ${userId} and item_id in (${waysInto(sql`items.id`)}) and ${which})`;
}

/** A condition on `items`: the shows whose chat the user moderates. It stands in for a ticket while it lasts. */
export function moderatedBy(userId: string | SQL): SQL {
  return sql`items.id in (select room_id from room_members where user_id = ${userId} and moderator)`;
}

const admits = (userId: string | SQL, now?: Date | SQL): SQL =>
  sql`(${hasAWayIn(userId, lasting(now))} or ${moderatedBy(userId)})`;

/** Editors and moderators must see what they work on, and a producer every show. */
function managedBy(viewer: ViewerInSql): SQL {
  if (isStaff(viewer, 'editor', 'moderator')) return sql`true`;
  const own = sql`(items.owner_id is not distinct from ${viewer.userId} or ${featuring(viewer.userId)})`;
  return isStaff(viewer, 'producer') ? sql`(items.kind = 'program' or ${own})` : own;
}

/** A condition on `items`: those whose page opens for the viewer. */
export function visibleTo(viewer: Viewer): SQL {
  return sql`((items.status = 'published' and ${hasItsStar}) or ${managedBy(viewer)}
    or (items.status = 'withdrawn' and ${admits(viewer.userId)}))`;
}

/** A condition on `items`: those that the viewer may watch without holding anything. */
export function needsNoTicket(viewer: ViewerInSql, now: Date | SQL): SQL {
  const open = sql`items.access = 'free' or (items.access = 'subscribers' and ${subscribed(viewer.userId, now)})`;
  return sql`(${managedBy(viewer)} or (items.status = 'published' and (${open})))`;
}

/** A condition on `items`, and the one place that decides who may watch or enter one. */
export function watchableBy(viewer: ViewerInSql, now: Date | SQL): SQL {
  return sql`(${needsNoTicket(viewer, now)}
    or (items.status <> 'draft' and ${admits(viewer.userId, now)}))`;
}

const holdsFor = async (db: Db, item: Pick<ItemRecord, 'id'>, condition: SQL): Promise<boolean> =>
  (await db.$count(items, and(eq(items.id, item.id), condition))) > 0;

/** Whether the item's page opens for the viewer, or for a guest when that is null. */
async function maySee(db: Db, viewer: Viewer | null, item: ItemRecord): Promise<boolean> {
  if (
    item.status === 'published' &&
    (item.kind !== 'post' || (await holdsFor(db, item, hasItsStar)))
  )
    return true;
  return viewer !== null && holdsFor(db, item, visibleTo(viewer));
}

type AboutItems<Row> = (db: Db, viewer: Viewer, itemIds: string[], now: Date) => Promise<Row[]>;

/** A crowd's question about some items. Staff's conditions differ, so it is written once for each set of roles. */
export function preparedForViewer<Row>(
  write: (viewer: ViewerInSql, areAsked: SQL, now: SQL) => SQL,
): AboutItems<Row> {
  type Values = { userId: string; itemIds: string[]; now: Date };
  const byRoles = new Map<string, (db: Db, values: Values) => Promise<Row[]>>();
  return (db, { userId, role, staff }, itemIds, now) => {
    const roles = `${role} ${String(staff)}`;
    const read =
      byRoles.get(roles) ??
      preparedRows<Values, Row>((slots) =>
        write(
          { role, staff, userId: sql`${slots.userId}::uuid` },
          sql`items.id = ${anyOf(slots.itemIds)}`,
          sql`${slots.now}::timestamptz`,
        ),
      );
    byRoles.set(roles, read);
    return read(db, { userId, itemIds, now });
  };
}

const findWatchable = preparedForViewer(
  (viewer, areAsked, now) =>
    sql`select id from items where ${areAsked} and ${watchableBy(viewer, now)}`,
);

export async function mayWatch(
  db: Db,
  viewer: Viewer,
  item: Pick<ItemRecord, 'id'>,
  now: Date,
): Promise<boolean> {
  return (await findWatchable(db, viewer, [item.id], now)).length > 0;
}

const findAttended = preparedForViewer(
  (viewer, areAsked, now) => sql`select id from items where ${areAsked}
    and ${watchableBy(viewer, now)} and not (${managedBy(viewer)} or ${moderatedBy(viewer.userId)})`,
);

/** Whether the viewer may watch the item, and has no part in running it. */
export async function isAudience(
  db: Db,
  viewer: Viewer,
  itemId: string,
  now: Date,
): Promise<boolean> {
  return (await findAttended(db, viewer, [itemId], now)).length > 0;
}

/** Whether buying it would add nothing. A moderator can be dismissed, so may want a ticket too. */
export function hasForGood(db: Db, userId: string, item: Pick<ItemRecord, 'id'>): Promise<boolean> {
  return holdsFor(db, item, hasAWayIn(userId, FOR_GOOD));
}

/** With no `now`, only what is had for good counts. */
const findLacking = preparedRows<{ userId: string; itemId: string; now?: Date | undefined }>(
  ({ userId, itemId, now }) => sql`select id from items where id = ${itemId}
    and not ${hasAWayIn(userId, now ? lasting(now) : FOR_GOOD)}`,
);

/**
 * Whether having these items for so many hours, or for good, would give the user nothing new. A
 * rental may be bought for good at any time, and rented again once it has run out.
 */
export async function addsNothing(
  db: Db,
  userId: string,
  itemIds: string[],
  accessHours: number | null,
  now: Date,
): Promise<boolean> {
  const wish = { userId, now: accessHours === null ? undefined : now };
  for (const itemId of itemIds)
    if ((await findLacking(db, { ...wish, itemId })).length > 0) return false;
  return true;
}

/** Gives an item for good, with no ticket. False when the user had been given it already. */
export async function grantEntitlement(
  tx: Tx,
  userId: string,
  itemId: string,
  now: Date,
  source: Extract<TicketSource, 'code' | 'staff'> = 'staff',
): Promise<boolean> {
  const granted = await tx
    .insert(entitlements)
    .values({ userId, itemId, source, grantedAt: now })
    .onConflictDoNothing()
    .returning();
  return granted.length > 0;
}

/** Takes back what `grantEntitlement` gave. The user's tickets stay. */
export async function revokeEntitlement(tx: Tx, userId: string, itemId: string): Promise<void> {
  await tx.delete(entitlements).where(and(held(userId, itemId), isNull(entitlements.ticketId)));
}

export interface TicketGrant {
  ticketId: string;
  userId: string;
  itemIds: string[];
  source: TicketSource;
  accessHours: number | null;
}

const insertGrant = preparedWrite(
  entitlements,
  (db, row: Slots<typeof entitlements.$inferInsert>) =>
    db.insert(entitlements).values(row).onConflictDoNothing(),
);

export async function grantByTicket(tx: Tx, grant: TicketGrant, now: Date): Promise<void> {
  const { itemIds, ...terms } = grant;
  for (const itemId of itemIds) await insertGrant(tx, { ...terms, itemId, grantedAt: now });
}

/** Ends what the tickets opened, or just these items of it, for whoever shares them. */
export async function revokeByTicket(
  tx: Tx,
  ticketIds: string[],
  itemIds?: string[],
): Promise<void> {
  const only = itemIds && inArray(entitlements.itemId, itemIds);
  await tx.delete(entitlements).where(and(inArray(entitlements.ticketId, ticketIds), only));
}

/** Gives a second user what the first has by tickets, with the same hours. */
export async function shareTickets(tx: Tx, fromUserId: string, toUserId: string): Promise<void> {
  await tx.execute(sql`insert into entitlements
      (user_id, item_id, source, ticket_id, access_hours, expires_at, granted_at)
    select ${toUserId}::uuid, item_id, source, ticket_id, access_hours, expires_at, granted_at
    from entitlements where user_id = ${fromUserId} and ticket_id is not null
    on conflict do nothing`);
}

/** The item, if it is of one of the kinds and the viewer may see it; else a 404. */
export async function findVisibleItem(
  db: Db,
  viewer: Viewer | null,
  id: string,
  kinds?: readonly ItemKind[],
): Promise<ItemRecord> {
  const item = await findItem(db, id);
  if (item && (kinds?.includes(item.kind) ?? true) && (await maySee(db, viewer, item))) return item;
  throw itemNotFound(kinds?.length === 1 ? kinds[0] : undefined);
}
