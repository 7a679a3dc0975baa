/** A video's element and stream can be opened before its Player is drawn, even on another page. */
import { openStream, type Quality, type Stream, type StreamOptions } from './stream';
import type { PlayerProps } from './Player';

type Listener = Pick<StreamOptions, 'onQualities' | 'onStarved' | 'onBroken'>;

interface Cue {
  url: string;
  startS: number | null;
  video: HTMLVideoElement;
  stream: Stream;
  qualities: Quality[];
  listener: Listener;
}

let waiting: Cue | undefined;

function createVideo(): HTMLVideoElement {
  const settings = { slot: 'media', playsInline: true, crossOrigin: 'anonymous', tabIndex: -1 };
  return Object.assign(document.createElement('video'), settings);
}

function drop(cue: Cue | undefined): void {
  if (cue !== waiting) return;
  waiting = undefined;
  cue?.stream.close();
}

/** Loads and decodes the first segment, off the page. `drop` gives that up, unless a Player has taken it. */
export function cueStream(
  { url, playlist }: PlayerProps['playback'],
  fromS: number,
): { video: HTMLVideoElement; drop: () => void } {
  drop(waiting);
  const video = createVideo();
  // Off the page, hls.js picks the rendition by these.
  video.width = Math.min(innerWidth, (innerHeight * 16) / 9);
  video.height = (video.width * 9) / 16;
  const startS = fromS || null;
  const stream = openStream(video, {
    ...{ url, playlist, startS, live: false, firstSegmentOnly: true },
    onFollowing: () => undefined,
    onQualities: (qualities) => cue.listener.onQualities(qualities),
    onStarved: () => cue.listener.onStarved(),
    onBroken: () => cue.listener.onBroken(),
  });
  const cue: Cue = {
    ...{ url, startS, video, stream, qualities: [] },
    listener: {
      onQualities: (qualities) => (cue.qualities = qualities),
      onStarved: () => undefined,
      onBroken: () => drop(cue),
    },
  };
  waiting = cue;
  return { video, drop: () => drop(cue) };
}

/** The element that is cued with this address, or a new one. */
export const videoFor = (url: string): HTMLVideoElement =>
  waiting?.url === url ? waiting.video : createVideo();

/** Takes over the stream that the element is cued with, if it is the one asked for. Otherwise opens that. */
export function takeStream(video: HTMLVideoElement, options: StreamOptions): Stream {
  const cue = waiting;
  for (const size of ['width', 'height']) video.removeAttribute(size);
  if (cue?.video !== video || cue.url !== options.url || cue.startS !== options.startS) {
    drop(cue);
    return openStream(video, options);
  }
  waiting = undefined;
  cue.listener = options;
  options.onQualities(cue.qualities);
  cue.stream.loadOn?.();
  // The Player was not yet there to hear it.
  if (video.readyState >= video.HAVE_METADATA) video.dispatchEvent(new Event('loadedmetadata'));
  return cue.stream;
}
