import type { ItemKind } from '@houselights/contracts/catalogue';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { findItem, hasItsStar, items, itemNotFound, type ItemRecord } from '../items';
import type { Caller } from '../../platform/http';
import { rowsOf, type Db, type Tx } from '../../platform/platform';
import { subscribed } from '../subscriptions';
import { entitlements } from './tables';

type Viewer = Pick<Caller, 'userId' | 'role'>;
/** In a condition, the user may be a column of an outer query. */
type ViewerInSql = { userId: string | SQL; role: Caller['role'] };

const held = (userId: string, itemId: string): SQL | undefined =>
  and(eq(entitlements.userId, userId), eq(entitlements.itemId, itemId));

/** Whether the viewer may edit the item. */
export function manages(viewer: Viewer, item: Pick<ItemRecord, 'ownerId'>): boolean {
  return viewer.role === 'admin' || item.ownerId === viewer.userId;
}

export async function owns(db: Db, userId: string, itemId: string): Promise<boolean> {
  return (await db.$count(entitlements, held(userId, itemId))) > 0;
}

/** The users who have bought the item or been given it. */
export async function holdersOf(db: Db, itemId: string): Promise<string[]> {
  const rows = await db.select().from(entitlements).where(eq(entitlements.itemId, itemId));
  return rows.map(({ userId }) => userId);
}

/** Those who have the item itself, a channel that holds it, or a pass for its venue, and its moderators. */
export async function audienceOf(db: Db, itemId: string): Promise<string[]> {
  const ways = sql`select ${itemId}::uuid
    union all select channel_id from channel_videos where video_id = ${itemId}
    union all select venue_id from programs where item_id = ${itemId}`;
  const rows = await db
    .selectDistinct({ userId: entitlements.userId })
    .from(entitlements)
    .where(sql`item_id in (${ways})`);
  const moderators = await rowsOf<{ userId: string }>(
    db,
    sql`select user_id as "userId" from room_members where room_id = ${itemId} and moderator`,
  );
  return [...new Set([...rows, ...moderators].map(({ userId }) => userId))];
}

/** Whether anyone has the item itself or a channel that holds it. */
export async function hasHolders(db: Db, itemId: string): Promise<boolean> {
  const channels = sql`select channel_id from channel_videos where video_id = ${itemId}`;
  return (await db.$count(entitlements, sql`item_id = ${itemId} or item_id in (${channels})`)) > 0;
}

/** A condition on `items`: those that the user has bought or been given. */
export function ownedBy(userId: string): SQL {
  return sql`items.id in (select item_id from entitlements where user_id = ${userId})`;
}

/** A condition on `items`: the user has the item itself, a channel that holds it, or a pass for its venue. */
function hasAWayIn(userId: string | SQL): SQL {
  return sql`exists (
    select from entitlements where user_id = ${userId} and item_id in (
      select items.id
      union all select channel_id from channel_videos where video_id = items.id
      union all select venue_id from programs p where p.item_id = items.id))`;
}

/** A condition on `items`: the shows whose chat the user moderates. It stands in for a ticket while it lasts. */
export function moderatedBy(userId: string | SQL): SQL {
  return sql`items.id in (select room_id from room_members where user_id = ${userId} and moderator)`;
}

const admits = (userId: string | SQL): SQL => sql`(${hasAWayIn(userId)} or ${moderatedBy(userId)})`;

const managedBy = ({ role, userId }: ViewerInSql): SQL =>
  role === 'admin' ? sql`true` : sql`items.owner_id is not distinct from ${userId}`;

/** A condition on `items`: those whose page opens for the viewer. */
export function visibleTo(viewer: Viewer): SQL {
  return sql`((items.status = 'published' and ${hasItsStar}) or ${managedBy(viewer)}
    or (items.status = 'withdrawn' and ${admits(viewer.userId)}))`;
}

/** A condition on `items`, and the one place that decides who may watch or enter one. */
export function watchableBy(viewer: ViewerInSql, now: Date): SQL {
  const open = sql`items.access = 'free' or (items.access = 'subscribers' and ${subscribed(viewer.userId, now)})`;
  return sql`(${managedBy(viewer)} or (items.status = 'published' and (${open}))
    or (items.status <> 'draft' and ${admits(viewer.userId)}))`;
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

export function mayWatch(
  db: Db,
  viewer: Viewer,
  item: Pick<ItemRecord, 'id'>,
  now: Date,
): Promise<boolean> {
  return holdsFor(db, item, watchableBy(viewer, now));
}

/** Whether buying it would add nothing. A moderator can be dismissed, so may want a ticket too. */
export function hasForGood(db: Db, userId: string, item: Pick<ItemRecord, 'id'>): Promise<boolean> {
  return holdsFor(db, item, hasAWayIn(userId));
}

/** False when the user had it already. */
export async function grantEntitlement(
  tx: Tx,
  userId: string,
  itemId: string,
  now: Date,
): Promise<boolean> {
  const granted = await tx
    .insert(entitlements)
    .values({ userId, itemId, grantedAt: now })
    .onConflictDoNothing()
    .returning();
  return granted.length > 0;
}

export async function revokeEntitlement(tx: Tx, userId: string, itemId: string): Promise<void> {
  await tx.delete(entitlements).where(held(userId, itemId));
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
