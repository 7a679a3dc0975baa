import { t } from '@houselights/contracts/i18n';
import type { ItemMove } from '@houselights/contracts/studio';
import { eq, or } from 'drizzle-orm';
import { clothesStock, deleteItem, items, shows, updateItem, videos } from '../../catalogue/items';
import { hasHolders } from '../../catalogue/entitlements';
import { refuse, type Caller } from '../../platform/http';
import { discardAsset, findAsset, isPlayable, remarksOn } from '../../video/media';
import { brokenConstraint, type Platform, type Tx } from '../../platform/platform';
import { pendingPublications } from '../../video/uploads';
import { users } from '../../accounts/users';
import { lockManaged, mark, type Managed } from './managed';

async function publish(tx: Tx, caller: Caller, item: Managed, now: Date): Promise<void> {
  const isOwnCase = caller.standsIn && item.ownerId === caller.userId;
  if (item.takenDown && (caller.role !== 'admin' || isOwnCase))
    throw refuse.forbidden(
      t('An admin has taken this down, so only an admin can publish it again.'),
    );
  if (item.show?.approval)
    throw refuse.conflict(t('This show is published when an admin approves it.'));
  if (item.deleted) {
    if (!item.takenDown)
      throw refuse.conflict(t('This has been deleted, so it cannot be published.'));
    // Undoing a take-down gives it back to its buyers alone.
    await mark(tx, item.id, { takenDown: false });
    return updateItem(tx, item.id, { status: 'withdrawn' });
  }
  if (item.kind === 'post' && !item.starId)
    throw refuse.conflict(
      t('Choose the star whose post this is, and save, before you publish it.'),
    );
  if (item.physical && (await tx.$count(clothesStock, eq(clothesStock.itemId, item.id))) === 0) {
    throw refuse.conflict(t('Enter its sizes and stock before you publish it.'));
  }
  await mark(tx, item.id, { takenDown: false });

  const asset = item.video?.assetId ? await findAsset(tx, item.video.assetId) : undefined;
  if (asset?.status === 'failed')
    throw refuse.conflict(
      t('This video cannot be played. {failure}', { failure: remarksOn(asset).failure }),
    );
  const isNew = item.status === 'draft' && !item.takenDown;
  if (isNew && item.video && !isPlayable(asset)) {
    await tx.insert(pendingPublications).values({ itemId: item.id }).onConflictDoNothing();
  } else {
    await updateItem(tx, item.id, { status: 'published', ...(isNew && { publishedAt: now }) });
  }
}

/** It becomes a draft, which opens for nobody but its owner: not even for its buyers. */
export async function takeDown(
  tx: Tx,
  { events }: Pick<Platform, 'events'>,
  id: string,
): Promise<void> {
  const [before] = await tx.select().from(items).where(eq(items.id, id)).for('no key update');
  await updateItem(tx, id, { status: 'draft', show: { approval: null } });
  await tx.delete(pendingPublications).where(eq(pendingPublications.itemId, id));
  await mark(tx, id, { takenDown: true });
  if (before?.status !== 'draft') await events.emit(tx, 'itemTakenDown', { itemId: id });
  await events.emit(tx, 'publicContentChanged', undefined);
}

export async function moveItem(
  tx: Tx,
  { events, now }: Pick<Platform, 'events' | 'now'>,
  caller: Caller,
  { id, move }: { id: string; move: ItemMove },
): Promise<Managed> {
  const item = await lockManaged(tx, caller, id, 'evenDeleted');
  await tx.delete(pendingPublications).where(eq(pendingPublications.itemId, id));
  if (move === 'publish') await publish(tx, caller, item, now());
  if (move === 'publish' && item.takenDown) await events.emit(tx, 'itemRestored', { itemId: id });
  if (move === 'unpublish' && item.status === 'published')
    await updateItem(tx, id, { status: 'withdrawn' });
  if (move === 'takeDown') {
    if (caller.role !== 'admin') throw refuse.forbidden(t('This is for admins only.'));
    await takeDown(tx, { events }, id);
  }
  await events.emit(tx, 'publicContentChanged', undefined);
  return item;
}

/** False when an order or another item refers to it. */
function erase(tx: Tx, id: string): Promise<boolean> {
  return tx
    .transaction((savepoint) => deleteItem(savepoint, id))
    .then(
      () => true,
      (error: unknown) => (brokenConstraint(error) ? false : Promise.reject(error)),
    );
}

/** What anyone has paid for is only hidden, so that they keep it. */
export async function removeItem(
  tx: Tx,
  { jobs }: Pick<Platform, 'jobs'>,
  item: Managed,
): Promise<void> {
  const { id, show, video } = item;
  if ((await tx.$count(users, eq(users.linkedArtistId, id))) > 0)
    throw refuse.conflict(t('An artist’s own page can be unpublished, but not deleted.'));
  if (show?.state === 'upcoming' || show?.state === 'live')
    throw refuse.conflict(t('End or cancel the event before you delete it.'));

  if (show || (await hasHolders(tx, id)) || !(await erase(tx, id))) {
    if (item.status === 'published') await updateItem(tx, id, { status: 'withdrawn' });
    return mark(tx, id, { deleted: true });
  }
  const assetId = video?.assetId;
  if (!assetId) return;
  const shownByVideos = await tx.$count(
    videos,
    or(eq(videos.assetId, assetId), eq(videos.previewAssetId, assetId)),
  );
  if (shownByVideos + (await tx.$count(shows, eq(shows.assetId, assetId))) === 0)
    await discardAsset(tx, jobs, assetId);
}
