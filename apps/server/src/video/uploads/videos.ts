import type { Access } from '@houselights/contracts/catalogue';
import { hasTokens } from '@houselights/contracts/currency';
import { say, t } from '@houselights/contracts/i18n';
import type { Processing, Projection } from '@houselights/contracts/media';
import { isStaff } from '@houselights/contracts/staff';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { createItem, findItem, items, shows, videos } from '../../catalogue/items';
import { findVisibleItem, manages } from '../../catalogue/entitlements';
import { refuse, takeTurns, type Caller } from '../../platform/http';
import { createAsset, EMPTY_FILE, findAsset, placeOf, remarksOn, type Asset } from '../media';
import type { Db, Platform, Tx } from '../../platform/platform';
import { pendingPublications, uploadFolder, uploads } from './tables';

export interface NewVideo {
  uploadId: string;
  title: string;
  description: string;
  category?: string | null;
  access: Access;
  priceCents?: number | null;
  priceCoins?: number | null;
  projection: Projection;
  /** Publish it as soon as it can be played, or else keep it as a draft. */
  publish: boolean;
}

/** The video takes the upload's id, so a call that is sent again makes no second one. */
export async function createVideo(
  tx: Tx,
  { jobs }: Pick<Platform, 'jobs'>,
  caller: Caller,
  { uploadId: id, projection, publish, ...fields }: NewVideo,
): Promise<string> {
  if (fields.priceCoins != null && !hasTokens())
    throw refuse.invalid(t('This site takes only cards.'));
  const prices = [fields.priceCents, fields.priceCoins].filter((price) => price != null);
  if (prices.length !== (fields.access === 'paid' ? 1 : 0)) {
    throw refuse.invalid(
      t('A paid video takes one of priceCents and priceCoins, and other videos take neither.'),
    );
  }
  const [upload] = await tx
    .delete(uploads)
    .where(and(eq(uploads.id, id), eq(uploads.ownerId, caller.userId)))
    .returning();
  if (!upload) {
    const made = await findItem(tx, id);
    if (made?.video && (manages(caller, made) || isStaff(caller, 'editor'))) return id;
    throw refuse.notFound(t('That upload was not found.'));
  }
  if (upload.sizeBytes === 0) throw refuse.invalid(say(EMPTY_FILE));
  if (upload.receivedBytes < upload.sizeBytes) {
    throw refuse.conflict(
      t(
        'The upload is not finished: {receivedBytes} of {sizeBytes, plural, one {{sizeBytes} byte} other {{sizeBytes} bytes}} have arrived.',
        {
          receivedBytes: upload.receivedBytes,
          sizeBytes: upload.sizeBytes,
        },
      ),
    );
  }
  // Files that arrive together must not all get the same turn.
  await takeTurns(tx, `uploads of ${caller.userId}`);
  await createAsset(tx, jobs, {
    id,
    uploaderId: caller.userId,
    projection,
    source: { folder: uploadFolder(id), keys: upload.parts },
  });
  await createItem(tx, {
    ...fields,
    id,
    kind: 'video',
    // What an admin uploads belongs to the site, and its sales are the operator's.
    ownerId: caller.linkedArtistId && caller.userId,
    starId: caller.linkedArtistId,
    video: { assetId: id, projection },
  });
  if (publish) await tx.insert(pendingPublications).values({ itemId: id });
  return id;
}

/** Brings the videos and programs that show an asset up to date with it. */
export async function followAsset(
  tx: Tx,
  { events, now }: Pick<Platform, 'events' | 'now'>,
  asset: Asset,
): Promise<void> {
  if (asset.renditions.length === 0) return;
  const { durationS, projection, previewId: previewAssetId, poster } = asset;
  await tx.update(shows).set({ previewAssetId }).where(eq(shows.assetId, asset.id));
  const shown = await tx
    .update(videos)
    .set({ durationS, projection, previewAssetId })
    .where(eq(videos.assetId, asset.id))
    .returning();
  const ids = shown.map((video) => video.itemId);
  await tx
    .update(items)
    .set({ artwork: poster, backdrop: poster })
    .where(and(inArray(items.id, ids), isNull(items.artwork)));
  const due = await tx
    .delete(pendingPublications)
    .where(inArray(pendingPublications.itemId, ids))
    .returning();
  await tx
    .update(items)
    .set({ status: 'published', publishedAt: now() })
    .where(
      and(
        eq(items.status, 'draft'),
        inArray(
          items.id,
          due.map(({ itemId }) => itemId),
        ),
      ),
    );
  await events.emit(tx, 'publicContentChanged', undefined);
}

export async function processingOf(db: Db, caller: Caller, videoId: string): Promise<Processing> {
  const item = await findVisibleItem(db, caller, videoId, ['video']);
  if (!manages(caller, item) && !isStaff(caller, 'editor'))
    throw refuse.forbidden(t('Only its owner can follow a video’s transcoding.'));
  const asset = item.video?.assetId ? await findAsset(db, item.video.assetId) : undefined;
  const { status = 'waiting', progress = 0 } = asset ?? {};
  const { failure = null, leftOut } = asset ? remarksOn(asset) : {};
  const place = asset && (await placeOf(db, asset.id));
  // Read after the asset, so that a playable video is never reported as still unpublished.
  const published = (await findItem(db, videoId))?.status === 'published';
  return {
    status,
    progress,
    failure,
    ...(leftOut && { leftOut }),
    ...(place && { place }),
    published,
  };
}
