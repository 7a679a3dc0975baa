import { eq, or } from 'drizzle-orm';
import type { Db, Jobs, Queue, Tx } from '../../platform/platform';
import { assets, type Asset, type Cut, type Source } from './tables';
import { joinLine } from './turns';

declare module '../../platform/platform/events' {
  interface Events {
    /** An asset has gained a rendition or a preview, or has failed. */
    assetChanged: { asset: Asset };
  }
}

export const REMOVE_FILES: Queue<{ folders: string[] }> = {
  name: 'media-remove-files',
  retries: 5,
  retryDelayS: 60,
  timeLimitS: 3600,
};

const PREVIEW_MAX_S = 30;

export async function findAsset(db: Db, id: string): Promise<Asset | undefined> {
  return (await db.select().from(assets).where(eq(assets.id, id)))[0];
}

export const isPlayable = (asset: Asset | undefined): asset is Asset =>
  (asset?.renditions.length ?? 0) > 0;

/** Turns a stored file into HLS in the background. The asset takes over the source's folder. */
export async function createAsset(
  tx: Tx,
  jobs: Jobs,
  fields: { id: string; source: Source } & Partial<Pick<Asset, 'projection' | 'uploaderId'>>,
): Promise<void> {
  await tx.insert(assets).values(fields);
  await joinLine(tx, jobs, fields.id);
}

/** Makes a preview, which replaces the asset's present one once it plays. */
export async function cutPreview(
  tx: Tx,
  jobs: Jobs,
  { id, source, projection, durationS, uploaderId }: Asset,
  range?: Cut,
): Promise<void> {
  const cut = range ?? {
    startS: durationS / 10,
    lengthS: Math.max(0.1, Math.min(PREVIEW_MAX_S, durationS / 3)),
  };
  const assetId = crypto.randomUUID();
  await tx
    .insert(assets)
    .values({ id: assetId, source, projection, uploaderId, cutFromId: id, cut });
  await joinLine(tx, jobs, assetId);
}

/** Removes an asset that nothing points at, with its previews. Its poster stays: items share it. */
export async function discardAsset(tx: Tx, jobs: Jobs, id: string): Promise<void> {
  const gone = await tx
    .delete(assets)
    .where(or(eq(assets.id, id), eq(assets.cutFromId, id)))
    .returning();
  const folders = gone.flatMap((asset) => [
    `assets/${asset.id}`,
    ...(asset.cut ? [] : [asset.source.folder]),
  ]);
  await jobs.enqueue(tx, REMOVE_FILES, { folders });
}
