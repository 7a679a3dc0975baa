import { SEEK_TO_LIVE_S } from './liveEdge';
import type { Stream } from './stream';

/** How far a playlist reaches back by default. The bar grows to this, or to what HLS was seen to offer. */
const USUAL_REWIND_S = 600;
/** A drag along the bar is many seeks, and only its last one counts. */
const SETTLE_MS = 250;

interface FrontRowOptions {
  picture: MediaStream;
  /** How far back HLS reached just now. */
  rewindableS: number;
  onRewound: (byS: number) => void;
}

/** Shows a WebRTC picture. That has no past, so the element is given the timeline that the controls would find on HLS. */
export function openFrontRow(
  video: HTMLVideoElement,
  { picture, rewindableS, onRewound }: FrontRowOptions,
): Stream {
  const nowS = (): number =>
    rewindableS + Reflect.get(HTMLMediaElement.prototype, 'currentTime', video);
  let soughtS: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeline: PropertyDescriptorMap = {
    liveEdgeStart: { get: () => 0 },
    seekable: {
      get: (): TimeRanges => ({
        length: 1,
        start: () => Math.max(nowS() - Math.max(rewindableS, USUAL_REWIND_S), 0),
        end: nowS,
      }),
    },
    currentTime: {
      get: () => soughtS ?? nowS(),
      set(toS: number) {
        clearTimeout(timer);
        const byS = nowS() - toS;
        soughtS = byS > SEEK_TO_LIVE_S + 1 ? toS : undefined;
        if (soughtS === undefined) return;
        video.dispatchEvent(new Event('seeking'));
        timer = setTimeout(() => onRewound(byS), SETTLE_MS);
      },
    },
  };
  const announce = (): boolean => video.dispatchEvent(new Event('seekablechange'));
  for (const [name, property] of Object.entries(timeline))
    Object.defineProperty(video, name, { ...property, configurable: true });
  video.addEventListener('timeupdate', announce);
  video.srcObject = picture;
  return {
    setQuality: () => undefined,
    close() {
      clearTimeout(timer);
      video.removeEventListener('timeupdate', announce);
      for (const name of Object.keys(timeline)) Reflect.deleteProperty(video, name);
      video.srcObject = null;
    },
  };
}
