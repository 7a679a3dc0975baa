import { createReadStream } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Images } from '../../platform/images';
import { readStored, type MediaStorage } from '../../platform/storage';
import { encode } from './encode';
import { SOURCE_FILE, type Ffmpeg } from './ffmpeg';
import { inspect } from './inspect';
import { planLadder, type Step } from './ladder';
import { storedLeftOut } from './remarks';
import { takePoster, takeThumbnails, THUMBNAILS_FOLDER } from './stills';
import type { Asset, Source } from './tables';

export interface Workshop {
  ffmpeg: Ffmpeg;
  storage: MediaStorage;
  images: Images;
  /** An empty folder is made under this for each asset in work. */
  scratchDir: string;
  maxLengthS: number;
  maxShortSide: number;
}

export interface Work {
  signal: AbortSignal;
  onProgress(share: number): void;
  /** Called as each rendition reaches the store. */
  onChanges(changes: Partial<Asset>): Promise<void>;
}

export const MAX_WORK_S = 23 * 3600;
const INSPECT_LIMIT_S = 1800;
const PREVIEW_SHORT_SIDE = 720;

export const assetKey = (assetId: string, path: string): string => `assets/${assetId}/${path}`;
const pixelsOf = (steps: Step[]): number =>
  steps.reduce((sum, step) => sum + step.width * step.height, 0);

async function* sourceBytes(storage: MediaStorage, { keys }: Source): AsyncGenerator<Buffer> {
  for (const key of keys) yield* await readStored(storage, key);
}

async function transcodeIn(
  cwd: string,
  workshop: Workshop,
  asset: Asset,
  work: Work,
): Promise<void> {
  const { ffmpeg, storage, images } = workshop;
  const { signal } = work;
  const keep = async (folder: string): Promise<void> => {
    for (const file of await readdir(join(cwd, folder))) {
      await storage.put(
        assetKey(asset.id, `${folder}/${file}`),
        createReadStream(join(cwd, folder, file)),
      );
    }
  };
  await writeFile(join(cwd, SOURCE_FILE), sourceBytes(storage, asset.source), { signal });
  const footage = await inspect(ffmpeg, workshop.maxLengthS, {
    cwd,
    signal,
    timeLimitS: INSPECT_LIMIT_S,
  });
  Object.assign(footage, asset.source.size);
  const cut = asset.cut ?? { startS: 0, lengthS: footage.durationS };
  const options = { cwd, signal, timeLimitS: Math.min(MAX_WORK_S, 600 + cut.lengthS * 60) };
  const projection = footage.spherical ? '360' : asset.projection;
  const shortSide = asset.cut
    ? Math.min(PREVIEW_SHORT_SIDE, workshop.maxShortSide)
    : workshop.maxShortSide;
  // A viewer sees only a small part of a 360° picture at a time.
  const ladder = planLadder(footage, shortSide * (projection === '360' ? 2 : 1));
  const renditions = [...asset.renditions];
  const missing = ladder.filter((step) => !renditions.some(({ name }) => name === step.name));
  if (missing.length === 0) return work.onChanges({ status: 'complete', progress: 1 });

  for (const step of asset.status === 'waiting' ? missing.slice(0, 1) : missing) {
    const shareAt = (share: number): number =>
      Math.min(1, (pixelsOf(renditions) + pixelsOf([step]) * share) / pixelsOf(ladder));
    const progress = shareAt(1);
    const onProgress = (share: number): void => work.onProgress(shareAt(share));
    renditions.push(await encode(ffmpeg, footage, step, cut, { ...options, onProgress }));
    await keep(step.name);
    const status = step === missing.at(-1) ? 'complete' : 'playable';
    const changes: Partial<Asset> = {
      status,
      progress,
      projection,
      ...storedLeftOut(footage.leftOut),
      durationS: cut.lengthS,
      renditions: [...renditions],
    };
    if (asset.status === 'waiting' && !asset.cut) {
      await takeThumbnails(ffmpeg, step, cut.lengthS, options);
      await keep(THUMBNAILS_FOLDER);
      const poster = await takePoster(ffmpeg, footage, options);
      Object.assign(changes, {
        hasThumbnails: true,
        poster: poster && (await images.save(poster)),
      });
    }
    await work.onChanges(changes);
  }
}

/** Makes a waiting asset's first rendition and its stills, or a playable one's other renditions. */
export async function transcode(workshop: Workshop, asset: Asset, work: Work): Promise<void> {
  const cwd = join(workshop.scratchDir, `${asset.id}-${asset.status}`);
  const clear = (): Promise<void> => rm(cwd, { recursive: true, force: true });
  await clear();
  await mkdir(cwd, { recursive: true });
  await transcodeIn(cwd, workshop, asset, work).finally(clear);
}
