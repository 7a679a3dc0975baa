import Hls, { type HlsConfig, type Loader, type LoaderContext } from 'hls.js';

export interface Quality {
  /** The rendition's index, for `setQuality`. */
  level: number;
  label: string;
}

export const AUTOMATIC_LEVEL = -1;

interface StreamOptions {
  url: string;
  /** The text at `url`, where it is known already. */
  playlist?: string | null;
  live: boolean;
  /** Where loading starts. Null is the beginning, or the live edge. */
  startS: number | null;
  onQualities: (qualities: Quality[]) => void;
  /** Nothing is left to play, and what should follow is being asked for again. */
  onStarved: () => void;
  /** The stream cannot go on. Close it and open another. */
  onBroken: () => void;
}

export interface Stream {
  setQuality: (level: number) => void;
  close: () => void;
}

const ALWAYS: Partial<HlsConfig> = {
  backBufferLength: 90,
  // Start sharp, as on ordinary broadband, and step down if the first segment is slow.
  abrEwmaDefaultEstimate: 3_000_000,
  testBandwidth: false,
  capLevelToPlayerSize: true,
  // Captions and thumbnails are <track> elements, whose cues these controllers would wipe.
  timelineController: undefined,
  subtitleTrackController: undefined,
  subtitleStreamController: undefined,
};

/** Two segments behind the edge, catching up unnoticeably. An endless duration lets the viewer rewind. */
const LIVE: Partial<HlsConfig> = {
  liveSyncDurationCount: 2,
  // A whole second for one hiccup would be paid for the rest of the show.
  liveSyncOnStallIncrease: 0.25,
  maxLiveSyncPlaybackRate: 1.1,
  liveDurationInfinity: true,
};

/** Further behind than this, playing faster would take too long. */
const JUMP_FROM_S = 1.2;

/** Jumps back to the edge after a slow start or a stall, unless the viewer has paused or rewound. */
function keepUp(hls: Hls, video: HTMLVideoElement): void {
  const listeners = new AbortController();
  const { signal } = listeners;
  const behindS = (): number => (hls.liveSyncPosition ?? 0) - video.currentTime;
  let [following, lastS] = [true, 0];
  video.addEventListener('pause', () => (following = false), { signal });
  video.addEventListener(
    'seeking',
    () => {
      if (behindS() <= JUMP_FROM_S) following = true;
      else if (video.currentTime < lastS) following = false;
    },
    { signal },
  );
  video.addEventListener(
    'timeupdate',
    () => {
      if (video.seeking) return;
      lastS = video.currentTime;
      const { buffered } = video;
      const loadedS = buffered.length > 0 ? buffered.end(buffered.length - 1) - lastS : 0;
      // Only within what is loaded: on a weak connection a jump would be one more stall.
      const jumpS = Math.min(behindS(), loadedS - 1);
      if (following && hls.latestLevelDetails?.live && jumpS > JUMP_FROM_S)
        video.currentTime += jumpS;
    },
    { signal },
  );
  hls.on(Hls.Events.DESTROYING, () => listeners.abort());
}

/** hls.js tries a failed request again for half a minute before it calls the stream broken. */
function watchSupply(hls: Hls, video: HTMLVideoElement, onStarved: () => void): void {
  let failing = false;
  const check = (): void => {
    if (failing && video.readyState < video.HAVE_FUTURE_DATA) onStarved();
  };
  hls.on(Hls.Events.ERROR, (_, { type, fatal }) => {
    failing ||= type === Hls.ErrorTypes.NETWORK_ERROR;
    if (!fatal) check();
  });
  hls.on(Hls.Events.FRAG_LOADED, () => (failing = false));
  video.addEventListener('waiting', check);
  hls.on(Hls.Events.DESTROYING, () => video.removeEventListener('waiting', check));
}

/** Answers for one address without a request. */
function loaderKnowing(url: string, data: string): HlsConfig['loader'] {
  return class extends Hls.DefaultConfig.loader {
    override load(
      ...[context, config, callbacks]: Parameters<Loader<LoaderContext>['load']>
    ): void {
      if (context.url !== url) return super.load(context, config, callbacks);
      queueMicrotask(() => callbacks.onSuccess({ url, data }, this.stats, context, null));
    }
  };
}

/** For browsers with no Media Source Extensions, which play HLS themselves and pick the quality. */
function openNatively(
  video: HTMLVideoElement,
  { url, onStarved, onBroken }: StreamOptions,
): Stream {
  const listeners = new AbortController();
  const { signal } = listeners;
  video.addEventListener('error', onBroken, { signal });
  video.addEventListener(
    'stalled',
    () => !video.paused && video.readyState < video.HAVE_FUTURE_DATA && onStarved(),
    { signal },
  );
  video.src = url;
  return {
    setQuality: () => undefined,
    close() {
      listeners.abort();
      video.removeAttribute('src');
      video.load();
    },
  };
}

export function openStream(video: HTMLVideoElement, options: StreamOptions): Stream {
  if (!Hls.isSupported()) return openNatively(video, options);
  const { url, playlist, live, startS, onQualities, onStarved, onBroken } = options;
  const hls = new Hls({
    ...ALWAYS,
    ...(live && LIVE),
    ...(playlist && { loader: loaderKnowing(url, playlist) }),
    startPosition: startS ?? -1,
  });
  hls.on(Hls.Events.MANIFEST_PARSED, (_, { levels }) =>
    // The shorter side names a rendition, so that an upright clip is 720p and not 1280p.
    onQualities(
      levels
        .map(({ width, height }, level) => ({ level, label: `${Math.min(width, height)}p` }))
        .reverse(),
    ),
  );
  hls.on(Hls.Events.ERROR, (_, { fatal }) => fatal && onBroken());
  watchSupply(hls, video, onStarved);
  if (live) keepUp(hls, video);
  hls.loadSource(url);
  hls.attachMedia(video);
  return { setQuality: (level) => (hls.nextLevel = level), close: () => hls.destroy() };
}
