import { inArray } from 'drizzle-orm';
import { createReadStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { cycle } from '../../artwork';
import { setCaptions } from '../../../video/captions';
import { shows, videos } from '../../../catalogue/items';
import { createAsset, findAsset, findFfmpeg, SOURCE_FILE, vttTime } from '../../../video/media';
import type { Platform, Queue } from '../../../platform/platform';
import type { MediaStorage } from '../../../platform/storage';
import { FILM } from '../content/festival';
import { SHOWS } from '../content/places';
import { CAPTIONED_VIDEO, CAPTIONS, VIDEOS } from '../content/videos';
import { demoId, type SeedStep } from '../seed';
import { renderVisualiser, type Clip } from '../visualiser';

export interface ClipPlan {
  /** Of flat clips; the videos share them. There is also one in 360°. */
  count: number;
  lengthS: number;
  width: number;
}

const RENDER: Queue<{ clip: Clip; itemIds: string[] }> = {
  name: 'demo-clip',
  retries: 5,
  retryDelayS: 5,
  timeLimitS: 3600,
};
const CUE_S = 4;

function captionsFile(lines: string[], lengthS: number): string {
  const cues = Array.from(
    { length: lengthS / CUE_S },
    (_, index) =>
      `${vttTime(index * CUE_S * 1000)} --> ${vttTime((index + 1) * CUE_S * 1000)}\n${cycle(lines, index)}\n`,
  );
  return ['WEBVTT\n', ...cues].join('\n');
}

/** Clips are drawn in the background and then transcoded like any upload. */
export function clipsSteps(
  { config, db, jobs }: Platform,
  storage: MediaStorage,
  { count, lengthS, width }: ClipPlan,
): SeedStep[] {
  const ffmpeg = findFfmpeg(config.env);

  jobs.handle(RENDER, async ({ clip, itemIds }, { signal }) => {
    const id = demoId('clip', clip.venue ?? String(clip.seed));
    if (await findAsset(db, id)) return;
    if (!ffmpeg) throw new Error('The demo’s clips need ffmpeg.');
    const cwd = join(config.dataDir, 'scratch', id);
    const [folder, key] = [`sources/${id}`, `sources/${id}/clip`];
    await mkdir(cwd, { recursive: true });
    await renderVisualiser(ffmpeg, clip, cwd, signal);
    await storage.put(key, createReadStream(join(cwd, SOURCE_FILE)));
    await rm(cwd, { recursive: true });
    await db.transaction(async (tx) => {
      await createAsset(tx, jobs, {
        id,
        source: { folder, keys: [key] },
        projection: clip.venue ? '360' : 'flat',
      });
      await tx.update(videos).set({ assetId: id }).where(inArray(videos.itemId, itemIds));
      await tx.update(shows).set({ assetId: id }).where(inArray(shows.itemId, itemIds));
    });
  });

  const flatIds = [
    ...VIDEOS.filter(({ is360 }) => !is360).map(({ id }) => id),
    ...SHOWS.filter(({ inDays }) => inDays < 0).map(({ title }) => demoId('program', title)),
    FILM.id,
  ];
  const orders = [
    ...VIDEOS.slice(0, count).map(({ seed }, turn) => ({
      clip: { seed, lengthS, width },
      itemIds: flatIds.filter((_, index) => index % count === turn),
    })),
    {
      clip: { seed: 66, lengthS, width: width * 1.6, venue: 'The Lantern' },
      itemIds: VIDEOS.filter(({ is360 }) => is360).map(({ id }) => id),
    },
  ];

  return [
    {
      name: 'captions',
      prepare: () => async (tx) => {
        for (const [language, lines] of Object.entries(CAPTIONS))
          await setCaptions(tx, CAPTIONED_VIDEO.id, language, captionsFile(lines, lengthS));
      },
    },
    {
      name: 'list of clips to render',
      prepare: () =>
        ffmpeg &&
        (async (tx) => {
          for (const [turn, order] of orders.entries())
            await jobs.enqueue(tx, RENDER, order, { priority: orders.length - turn });
        }),
    },
  ];
}
