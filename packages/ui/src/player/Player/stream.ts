import Hls, { type HlsConfig, type Loader, type LoaderContext } from 'hls.js';
import { followEdge, type EdgeOptions } from './liveEdge';
import { chooseRenditions, QUICK_CHANGES } from './renditions';

export interface Quality {
  /** The rendition's index, for `setQuality`. */
  level: number;
  label: string;
}

export const AUTOMATIC_LEVEL = -1;

export interface StreamOptions extends EdgeOptions {
  url: string;
  /** The text at `url`, where it is known already. */
  playlist?: string | null;
  live: boolean;
  /** Where loading starts. Null is the beginning, or the live edge. */
  startS: number | null;
  /** Loads no more than that until `loadOn` is called. */
  firstSegmentOnly?: boolean;
  onQualities: (qualities: Quality[]) => void;
  /** Nothing is left to play, and what should follow is being asked for again. */
  onStarved: () => void;
  /** The stream cannot go on. Close it and open another. */
  onBroken: () => void;
}

export interface Stream {
  setQuality: (level: number) => void;
  loadOn?: () => void;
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

/** An endless duration lets the viewer rewind. `followEdge` sets the distance and the speed. */
const LIVE: Partial<HlsConfig> = {
  ...QUICK_CHANGES,
  liveDurationInfinity: true,
  liveSyncOnStallIncrease: 0,
};

/** hls.js loads whole segments until it has this much ahead. */
const CUED_S = 1;

const NEAR_EDGE_S = 6;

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
function openNatively(video: HTMLVideoElement, options: StreamOptions): Stream {
  const { url, live, onStarved, onBroken } = options;
  const listeners = new AbortController();
  const { signal } = listeners;
  video.addEventListener('error', onBroken, { signal });
  video.addEventListener(
    'stalled',
    () => !video.paused && video.readyState < video.HAVE_FUTURE_DATA && onStarved(),
    { signal },
  );
  if (live) followEdge(null, video, options, signal);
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
    ...(options.firstSegmentOnly && { maxMaxBufferLength: CUED_S }),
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
  const afterLoad = chooseRenditions(hls);
  if (live) hls.on(Hls.Events.FRAG_LOADED, (_, loaded) => afterLoad(loaded));
  const listeners = new AbortController();
  if (live) followEdge(hls, video, options, listeners.signal);
  hls.loadSource(url);
  hls.attachMedia(video);
  return {
    setQuality(level) {
      // At the live edge there is too little loaded to throw any away.
      if (live && hls.latency < NEAR_EDGE_S) hls.loadLevel = level;
      else hls.nextLevel = level;
    },
    loadOn: () => void (hls.config.maxMaxBufferLength = Hls.DefaultConfig.maxMaxBufferLength),
    close() {
      listeners.abort();
      hls.destroy();
    },
  };
}
