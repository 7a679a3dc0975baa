import type { ItemKind } from '@houselights/contracts/catalogue';
import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { channelVideos, findItem, items, type ItemRecord } from '../catalogue';
import { refuse, type Caller } from '../http';
import type { Db, Tx } from '../platform';
import { isSubscribed } from '../subscriptions';
import { entitlements } from './tables';

type Viewer = Pick<Caller, 'userId' | 'role'>;

const held = (userId: string, itemId: string): SQL | undefined =>
  and(eq(entitlements.userId, userId), eq(entitlements.itemId, itemId));

/** Whether the viewer may edit the item. */
export function manages(viewer: Viewer, item: Pick<ItemRecord, 'ownerId'>): boolean {
  return viewer.role === 'admin' || item.ownerId === viewer.userId;
}

export async function owns(db: Db, userId: string, itemId: string): Promise<boolean> {
  return (await db.$count(entitlements, held(userId, itemId))) > 0;
}

/** A condition on `items`: those that the user has bought or been given. */
export function ownedBy(userId: string): SQL {
  return sql`${items.id} in (select item_id from entitlements where user_id = ${userId})`;
}

/** The item itself, a channel that has the video, or a pass for the program's venue. */
async function holdsAWayIn(db: Db, userId: string, item: ItemRecord): Promise<boolean> {
  const channels = db
    .select({ id: channelVideos.channelId })
    .from(channelVideos)
    .where(eq(channelVideos.videoId, item.id));
  const direct = [item.id, item.program?.venueId].filter((id) => id != null);
  const ways = or(inArray(entitlements.itemId, direct), inArray(entitlements.itemId, channels));
  return (await db.$count(entitlements, and(eq(entitlements.userId, userId), ways))) > 0;
}

/** Whether the item's page opens for the viewer, or for a guest when that is null. */
export async function maySee(db: Db, viewer: Viewer | null, item: ItemRecord): Promise<boolean> {
  if (item.status === 'published') return true;
  if (!viewer) return false;
  return (
    manages(viewer, item) || (item.status === 'withdrawn' && holdsAWayIn(db, viewer.userId, item))
  );
}

/** The one place that decides who may watch or enter an item. */
export async function mayWatch(
  db: Db,
  viewer: Viewer,
  item: ItemRecord,
  now: Date,
): Promise<boolean> {
  if (manages(viewer, item)) return true;
  if (item.status === 'draft') return false;
  if (item.status === 'published') {
    if (item.access === 'free') return true;
    if (item.access === 'subscribers' && (await isSubscribed(db, viewer.userId, now))) return true;
  }
  return holdsAWayIn(db, viewer.userId, item);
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
  throw refuse.notFound(`That ${kinds?.length === 1 ? kinds[0] : 'item'}`);
}
