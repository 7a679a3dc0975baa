import Hls from 'hls.js';
import {
  afterCalm,
  afterNearMiss,
  afterStall,
  distanceS,
  isBraking,
  jumpS,
  JUMP_FROM_S,
  NO_CAUTION,
  rateFor,
} from './distance';

export interface EdgeOptions {
  /** Set for a viewer who comes from the front rows: how far they rewound, or 0. */
  rewoundS?: number;
  /** Whether it plays at the live edge, and is neither paused nor rewound. */
  onFollowing: (following: boolean) => void;
}

/** Where "Live" lands, before the newest moment. */
export const SEEK_TO_LIVE_S = 2;
/** A browser that plays HLS itself keeps about this far back. */
const NATIVE_DISTANCE_S = 3;
/** What is left to play of a show that ended meanwhile. */
const LAST_S = 0.5;
const STEER_EVERY_MS = 50;

const endOf = (ranges: TimeRanges): number => (ranges.length ? ranges.end(ranges.length - 1) : 0);

/** Holds the distance by speed, or by a jump. It grows with each stall, and shrinks in calm. */
function steer(
  hls: Hls,
  video: HTMLVideoElement,
  isFollowing: () => boolean,
  signal: AbortSignal,
): void {
  let caution = NO_CAUTION;
  let moving = false;
  const on = (name: string, listener: () => void): void =>
    video.addEventListener(name, listener, { signal });

  hls.on(Hls.Events.LEVEL_UPDATED, (_, { details }) => {
    if (moving) caution = afterCalm(caution, performance.now());
    const partHoldBackS = (details.partList?.length && details.partHoldBack) || null;
    hls.targetLatency = distanceS({ partHoldBackS, segmentS: details.targetduration }, caution);
  });
  on('playing', () => (moving = true));
  on('seeking', () => (moving = false));
  on('waiting', () => {
    if (moving && isFollowing()) caution = afterStall(caution, performance.now());
    moving = false;
  });
  // `timeupdate` comes four times a second, which is too seldom to brake in time.
  const timer = setInterval(() => {
    if (video.paused || video.seeking || video.readyState < video.HAVE_FUTURE_DATA) return;
    moving = true;
    const { currentTime, playbackRate } = video;
    const place = {
      behindS: (hls.liveSyncPosition ?? currentTime) - currentTime,
      loadedS: endOf(video.buffered) - currentTime,
      rate: playbackRate,
    };
    const steering = isFollowing() && hls.latestLevelDetails?.live;
    if (steering && jumpS(place)) return void (video.currentTime += jumpS(place));
    const rate = steering ? rateFor(place) : 1;
    if (isBraking(rate) && !isBraking(playbackRate))
      caution = afterNearMiss(caution, performance.now());
    if (rate !== playbackRate && playbackRate > 0) video.playbackRate = rate;
  }, STEER_EVERY_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** Keeps a live stream at its edge, unless the viewer has paused or rewound. `hls` is null where the browser plays it. */
export function followEdge(
  hls: Hls | null,
  video: HTMLVideoElement,
  { rewoundS, onFollowing }: EdgeOptions,
  signal: AbortSignal,
): void {
  const on = (name: string, listener: () => void, once = false): void =>
    video.addEventListener(name, listener, { signal, once });
  const edgeS = (): number => hls?.liveSyncPosition ?? endOf(video.seekable) - NATIVE_DISTANCE_S;
  let [following, lastS] = [!rewoundS, 0];
  const follow = (now: boolean): void => onFollowing((following = now) && !video.paused);

  on('play', () => follow(following));
  on('pause', () => follow(false));
  on('timeupdate', () => video.seeking || (lastS = video.currentTime));
  on('seeking', () => {
    const { currentTime, seekable } = video;
    const nearS = Math.min(edgeS() - JUMP_FROM_S, endOf(seekable) - SEEK_TO_LIVE_S - 0.5);
    if (currentTime < nearS) return void (currentTime < lastS && follow(false));
    // The first seek is the engine's own, to the edge.
    if (following || lastS === 0) return;
    follow(true);
    if (hls?.latestLevelDetails?.live) video.currentTime = edgeS();
  });
  on(
    'canplay',
    () => {
      if (rewoundS === undefined) return;
      const over = hls ? !hls.latestLevelDetails?.live : Number.isFinite(video.duration);
      if (!over && !rewoundS) return;
      lastS = video.currentTime;
      video.currentTime = Math.max(endOf(video.seekable) - Math.max(rewoundS, LAST_S), 0);
    },
    true,
  );
  // media-chrome lights "Live" from this, and lets it be pressed whenever it is out.
  Object.defineProperty(video, 'liveEdgeStart', {
    configurable: true,
    get: () => (following ? 0 : Infinity),
  });
  signal.addEventListener('abort', () => Reflect.deleteProperty(video, 'liveEdgeStart'));
  if (hls) steer(hls, video, () => following, signal);
}
