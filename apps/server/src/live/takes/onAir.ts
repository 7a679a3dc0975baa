import { LRUCache } from 'lru-cache';
import { mayTakeStage } from '../../catalogue/entitlements';
import type { Platform } from '../../platform/platform';
import type { OnAir } from '../../video/playback';
import { readRewindS } from './footage';
import { createReel, type Reel } from './reel';
import { findTake } from './takes';

/** Far longer than playback trusts a showing, so that no viewer is left on a reel that nobody refreshes. */
const IDLE_MS = 60_000;

/** Plays a show from its take: on air, in rehearsal for its host, or as the first replay. */
export function createOnAir(platform: Platform): OnAir {
  const { config, db, fanout, log } = platform;
  const rewindS = readRewindS(config);
  const reels = new LRUCache<string, Reel>({
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });
  const refresh = (reel: Reel | undefined): void =>
    void reel?.refresh().catch((err: unknown) => log.warn({ err }, 'Could not follow a live show'));
  fanout.subscribe(
    'takeChanged',
    ({ takeId }) => refresh(reels.peek(takeId)),
    () => reels.forEach(refresh),
  );

  return async (show, viewer) => {
    const take = await findTake(db, show.id);
    if (!take || take.state === 'replaced') return null;
    if (take.kind === 'rehearsal' && !(await mayTakeStage(db, viewer, show))) return null;
    const reel = reels.get(take.id) ?? createReel(platform, take, rewindS);
    reels.set(take.id, reel);
    return reel.showing();
  };
}
