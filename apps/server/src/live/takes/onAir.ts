import { LRUCache } from 'lru-cache';
import { manages } from '../../catalogue/entitlements';
import { readSettings, setting, type Platform } from '../../platform/platform';
import type { OnAir } from '../../video/playback';
import { createReel, type Reel } from './reel';
import { findTake } from './takes';

/** Far longer than playback trusts a showing, so that no viewer is left on a reel that nobody refreshes. */
const IDLE_MS = 60_000;

/** Plays a program from its take: on air, in rehearsal for its host, or as the first replay. */
export function createOnAir(platform: Platform): OnAir {
  const { config, db, fanout, log } = platform;
  const { LIVE_REWIND_MINUTES } = readSettings(config.env, {
    LIVE_REWIND_MINUTES: setting.integer(1, 720).default(10),
  });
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
    if (take.kind === 'rehearsal' && !manages(viewer, show)) return null;
    const reel = reels.get(take.id) ?? createReel(platform, take, LIVE_REWIND_MINUTES * 60);
    reels.set(take.id, reel);
    return reel.showing();
  };
}
