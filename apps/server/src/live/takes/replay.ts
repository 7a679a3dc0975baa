import { and, eq } from 'drizzle-orm';
import { createReadStream } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findItem, shows, updateItem } from '../../catalogue/items';
import {
  assetKey,
  createAsset,
  findAsset,
  findFfmpeg,
  words,
  type Source,
} from '../../video/media';
import type { Platform, Queue, Tx } from '../../platform/platform';
import { readStored, type MediaStorage } from '../../platform/storage';
import { sourceGone } from './source';
import { takeParts, takes, type Part, type Segment, type Take } from './tables';
import { discardTake, findTake, INIT_FILE, partFolder, segmentFile, segmentsOf } from './takes';

// Waiting jobs are stored, so their payloads keep the released name `programId`.
const MAKE_REPLAY: Queue<{ programId: string; assetId: string }> = {
  name: 'live-make-replay',
  retries: 5,
  retryDelayS: 30,
  timeLimitS: 4 * 3600,
};
const DROP_TAKE: Queue<{ programId: string }> = {
  name: 'live-drop-take',
  retries: 5,
  retryDelayS: 60,
  timeLimitS: 60,
};
/** Those who began the first replay can finish it. */
const KEPT_MS = 24 * 3600 * 1000;

/** The take plays as the replay at once, and goes to be transcoded like an upload. */
export async function endTake(
  tx: Tx,
  { jobs, fanout }: Platform,
  { id, showId }: Take,
): Promise<void> {
  await tx.update(takes).set({ state: 'ended' }).where(eq(takes.id, id));
  await jobs.enqueue(tx, MAKE_REPLAY, { programId: showId, assetId: crypto.randomUUID() });
  await fanout.publish(tx, 'takeChanged', { takeId: id });
}

async function* bytesOf(
  storage: MediaStorage,
  { id, takeId, renditions }: Part,
  segments: Segment[],
): AsyncGenerator<Buffer> {
  const folder = assetKey(takeId, partFolder(id, renditions[0]?.name ?? ''));
  for (const file of [INIT_FILE, ...segments.map((segment) => segmentFile(segment.file))]) {
    yield* await readStored(storage, `${folder}/${file}`);
  }
}

type Shown = NonNullable<Source['size']> & { lengthS: number };

/** A show that began with the phone upright for a moment is not a narrow replay for good. */
function longestShown(parts: Shown[]): Source['size'] {
  const totalS = ({ width, height }: Shown): number =>
    parts
      .filter((part) => part.width === width && part.height === height)
      .reduce((sum, { lengthS }) => sum + lengthS, 0);
  const [most] = [...parts].sort((a, b) => totalS(b) - totalS(a));
  return most && { width: most.width, height: most.height };
}

export function makeReplays(platform: Platform, storage: MediaStorage): void {
  const { config, db, events, jobs, now } = platform;
  const ffmpeg = findFfmpeg(config.env);

  /** Transport streams can be joined end to end, whatever their picture sizes. */
  async function storeAsStreams(
    take: Take,
    folder: string,
    cwd: string,
    signal: AbortSignal,
  ): Promise<Source> {
    if (!ffmpeg) throw new Error('A replay cannot be transcoded without ffmpeg.');
    const segments = await segmentsOf(db, take.id);
    const keys: string[] = [];
    const shown: Shown[] = [];
    let startS = 0;
    for (const part of await db
      .select()
      .from(takeParts)
      .where(eq(takeParts.takeId, take.id))
      .orderBy(takeParts.number)) {
      const own = segments.filter(({ partId, repeated }) => partId === part.id && !repeated);
      if (own.length === 0) continue;
      await writeFile(join(cwd, 'part.mp4'), bytesOf(storage, part, own), { signal });
      const args = words(
        '-protocol_whitelist file -f mov -i part.mp4 -c copy',
        `-output_ts_offset ${(startS + 1).toFixed(3)} -f mpegts part.ts`,
      );
      await ffmpeg.run(args, { cwd, signal, timeLimitS: 3600 });
      const key = `${folder}/${part.number}.ts`;
      await storage.put(key, createReadStream(join(cwd, 'part.ts')));
      keys.push(key);
      const lengthS = own.reduce((sum, { durationS }) => sum + durationS, 0);
      const [{ width = 0, height = 0 } = {}] = part.renditions;
      shown.push({ width, height, lengthS });
      startS += lengthS;
    }
    return { folder, keys, size: longestShown(shown) };
  }

  jobs.handle(MAKE_REPLAY, async ({ programId: showId, assetId }, { signal }) => {
    const take = await findTake(db, showId);
    if (take?.state !== 'ended' || (await findAsset(db, assetId))) return;
    await sourceGone(db, showId);
    const [cwd, folder] = [join(config.dataDir, 'scratch', assetId), `sources/${assetId}`];
    await mkdir(cwd, { recursive: true });
    const source = await storeAsStreams(take, folder, cwd, signal).finally(() =>
      rm(cwd, { recursive: true, force: true }),
    );
    await db.transaction(async (tx) => {
      const uploaderId = (await findItem(tx, showId))?.ownerId ?? null;
      await createAsset(tx, jobs, { id: assetId, source, uploaderId });
      await updateItem(tx, showId, { show: { assetId } });
    });
  });

  // If transcoding fails, the take simply stays as the replay.
  events.on('assetChanged', async (tx, { asset }) => {
    if (asset.status !== 'complete' || asset.failure) return;
    const replaced = await tx
      .update(takes)
      .set({ state: 'replaced' })
      .from(shows)
      .where(
        and(eq(shows.itemId, takes.showId), eq(shows.assetId, asset.id), eq(takes.state, 'ended')),
      )
      .returning({ programId: takes.showId });
    for (const take of replaced)
      await jobs.enqueue(tx, DROP_TAKE, take, { startAfter: new Date(now().getTime() + KEPT_MS) });
  });

  jobs.handle(DROP_TAKE, ({ programId: showId }) =>
    db.transaction((tx) => discardTake(tx, platform, showId)),
  );
}
