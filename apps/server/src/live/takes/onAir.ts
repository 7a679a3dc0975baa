import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { buffer } from 'node:stream/consumers';
import { mayTakeStage } from '../../catalogue/entitlements';
import { inUse, type Platform } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import { assetKey, type HeldFiles } from '../../video/media';
import type { OnAir } from '../../video/playback';
import { readRewindS } from './footage';
import { halvesOf } from './pairs';
import { createReel, type Reel } from './reel';
import { takes, type Take } from './tables';
import { findTake } from './takes';

/** Plays shows from their takes: on air, in rehearsal for the stage, or as the first replay. */
export interface Reels {
  onAir: OnAir;
  /** Their pieces and segments, from memory. */
  files: HeldFiles;
  close(): void;
}

/** Far longer than playback trusts a showing, so that no viewer is left on a reel that nobody refreshes. */
const IDLE_MS = 60_000;
/** For pairs, and for segments that have left a reel's last seconds or never reached them. */
const STORED_BYTES = 64 * 1024 * 1024;
/** A take's folders are named for its parts, and an upload's are not. */
const PART_FOLDER = /^[\da-f-]{36}-\w+$/;

export function createReels(platform: Platform, storage: MediaStorage): Reels {
  const { config, db, fanout, log } = platform;
  const rewindS = readRewindS(config);
  const reels = new LRUCache<string, Reel>({
    ttl: IDLE_MS,
    ttlAutopurge: true,
    dispose: (reel) => reel.close(),
  });
  const stored = new LRUCache<string, Buffer>({
    maxSize: STORED_BYTES,
    sizeCalculation: (bytes) => bytes.length + 1,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    async fetchMethod(key) {
      const body = (await storage.open(key))?.body;
      return body ? buffer(body) : undefined;
    },
  });
  const refresh = (reel: Reel | undefined): void =>
    void reel?.refresh().catch((err: unknown) => log.warn({ err }, 'Could not follow a live show'));
  fanout.subscribe(
    'takeChanged',
    ({ takeId }) => refresh(reels.peek(takeId)),
    () => reels.forEach(refresh),
  );

  const reelInUse = (takeId: string): Reel | undefined => reels.get(takeId, inUse(reels, takeId));

  function reelOf(take: Take): Reel {
    const known = reelInUse(take.id);
    if (known) return known;
    const reel = createReel(platform, take, rewindS, () => void reelInUse(take.id));
    reels.set(take.id, reel);
    return reel;
  }

  /** A CDN may ask a process of which no viewer has asked a playlist. */
  async function findReel(takeId: string): Promise<Reel | undefined> {
    const [take] = await db.select().from(takes).where(eq(takes.id, takeId));
    return take && reelOf(take);
  }

  async function fileOf(takeId: string, folder: string, file: string): ReturnType<HeldFiles> {
    // With the database away, the store may still have it.
    const reel = reelInUse(takeId) ?? (await findReel(takeId).catch(() => undefined));
    return (await reel?.file(folder, file)) ?? stored.fetch(assetKey(takeId, `${folder}/${file}`));
  }

  async function joined(takeId: string, folder: string, halves: string[]): ReturnType<HeldFiles> {
    const key = assetKey(takeId, `${folder}/${halves.join()}`);
    const [first, second] = await Promise.all(halves.map((half) => fileOf(takeId, folder, half)));
    if (first && second && !stored.has(key)) stored.set(key, Buffer.concat([first, second]));
    return stored.get(key);
  }

  return {
    async onAir(show, viewer) {
      const take = await findTake(db, show.id);
      if (!take || take.state === 'replaced') return null;
      if (take.kind === 'rehearsal' && !(await mayTakeStage(db, viewer, show))) return null;
      return reelOf(take).showing();
    },
    async files(takeId, folder, file) {
      if (!PART_FOLDER.test(folder)) return undefined;
      const halves = halvesOf(file);
      return halves ? joined(takeId, folder, halves) : fileOf(takeId, folder, file);
    },
    close: () => reels.clear(),
  };
}
