import { createReadStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { cycle } from '../../artwork';
import { addEntry } from '../../../live/chat';
import { slicesOf } from '../../../live/ingest';
import {
  findTake,
  hasFootage,
  listSlice,
  openTake,
  storeSlice,
  type Place,
  type Slice,
} from '../../../live/takes';
import { findFfmpeg, SOURCE_FILE } from '../../../video/media';
import type { Queue } from '../../../platform/platform';
import type { MediaStorage } from '../../../platform/storage';
import { VENUES } from '../content/places';
import { STARS } from '../content/stars';
import { FANS } from '../content/writing';
import { demoId, type SeedStep } from '../seed';
import { renderVisualiser, type Clip } from '../visualiser';
import { byStar, publishing, type Kit } from './kit';

const SHOW = {
  title: 'The All-Night Session',
  description:
    'The modular rig never sleeps. This invented show plays on a loop for as long as the demo runs, and its chat is open to you.',
};
const [STAR, VENUE, SEED] = [1, 2, 43];
const CHATTER = [
  'Made it just in time for this one',
  'That bass line, every time',
  'Hello from the night shift',
  'Headphones on, lights off',
];

const RENDER: Queue<object> = {
  name: 'demo-live-loop',
  retries: 5,
  retryDelayS: 5,
  timeLimitS: 3600,
};
export const LOOP_ID = demoId('program', SHOW.title);

/** One clip is cut into segments once. Its playlist then follows the clock, so nothing runs and nothing grows. */
export function liveLoopStep(
  { platform, draw }: Kit,
  storage: MediaStorage,
  { lengthS, width }: Omit<Clip, 'seed'>,
): SeedStep {
  const { config, db, jobs, now } = platform;
  const ffmpeg = findFfmpeg(config.env);

  jobs.handle(RENDER, async (_data, { signal }) => {
    const take = await findTake(db, LOOP_ID);
    if (!ffmpeg || !take || (await hasFootage(db, take))) return;
    const cwd = join(config.dataDir, 'scratch', take.id);
    await mkdir(cwd, { recursive: true });
    await renderVisualiser(ffmpeg, { seed: SEED, lengthS, width }, cwd, signal);
    const traits = {
      size: { width, height: (width * 9) / 16 },
      frameRate: 24,
      keyframeIntervalS: 0,
      pictureFits: false,
      sound: 'other',
    } as const;
    const packaging = { ...traits, ffmpeg: ffmpeg.paths.ffmpeg, signal };
    const part = { partId: demoId('part', SHOW.title), partNumber: 0, partStartedAt: now() };
    const placeOf = (file: number): Place => ({ takeId: take.id, ...part, file, sequence: file });
    const slices: Slice[] = [];
    for await (const slice of slicesOf(
      Buffer.alloc(0),
      createReadStream(join(cwd, SOURCE_FILE)),
      packaging,
    )) {
      await storeSlice(storage, placeOf(slices.push(slice) - 1), slice);
    }
    await rm(cwd, { recursive: true });
    await db.transaction(async (tx) => {
      for (const [file, slice] of slices.entries())
        await listSlice(tx, platform, placeOf(file), slice);
    });
  });

  return {
    name: 'live show',
    async prepare() {
      if (!ffmpeg) return null;
      const star = cycle(STARS, STAR);
      const publish = await publishing([SHOW], async (show) => ({
        kind: 'program',
        ...show,
        ...byStar(STAR),
        category: star.category,
        artwork: await draw({ kind: 'poster', seed: SEED, title: show.title, kicker: star.name }),
        backdrop: await draw({ kind: 'wide', seed: SEED }),
        show: {
          state: 'live',
          startsAt: now(),
          timezone: 'Europe/Berlin',
          venueId: demoId('venue', cycle(VENUES, VENUE).title),
        },
      }));
      return async (tx) => {
        await publish(tx);
        await openTake(tx, LOOP_ID, 'loop', now());
        for (const [index, text] of CHATTER.entries()) {
          await addEntry(tx, platform, {
            roomId: LOOP_ID,
            userId: demoId('user', cycle(FANS, index)),
            happening: { kind: 'message', role: 'viewer', text },
          });
        }
        await jobs.enqueue(tx, RENDER, {});
      };
    },
  };
}
