import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { videoFor } from './cue';
import type { PlayerProps } from './Player';

/** The shortcuts need the focus, which the big button loses as it goes. It is never taken from a field. */
function takeKeys(video: HTMLVideoElement): void {
  if (document.activeElement?.matches('body, main, media-play-button.big'))
    video.focus({ preventScroll: true });
}

/** The player's element, which may be older than the player, and a ref for the parent that is to hold it. */
export function useVideo({
  playback,
  title,
  poster,
  muted = false,
}: PlayerProps): [HTMLVideoElement, (parent: HTMLElement | null) => void] {
  const [video] = useState(() => videoFor(playback.url));
  const posterUrl = poster?.url;
  useLayoutEffect(() => void Object.assign(video, { muted }), [video, muted]);
  useLayoutEffect(() => video.setAttribute('aria-label', title), [video, title]);
  useLayoutEffect(() => {
    // It would hide a cued video's first frame.
    if (posterUrl && video.readyState < video.HAVE_CURRENT_DATA)
      video.setAttribute('poster', posterUrl);
  }, [video, posterUrl]);
  useVideoEvent(video, 'play', () => takeKeys(video));
  useEffect(() => void (video.paused || takeKeys(video)), [video]);
  return [video, useCallback((parent) => parent?.prepend(video), [video])];
}

export function useVideoEvent(
  video: HTMLVideoElement,
  name: keyof HTMLMediaElementEventMap,
  onEvent: () => void,
): void {
  const hear = useEffectEvent(onEvent);
  useEffect(() => {
    const listener = (): void => hear();
    video.addEventListener(name, listener);
    return () => video.removeEventListener(name, listener);
  }, [video, name]);
}

const LONGEST_START_MS = 300;

/** False for the moment that a cued video takes to move, which other work would lengthen. */
export function useUnderWay(video: HTMLVideoElement): boolean {
  const [underWay, setUnderWay] = useState(() => video.readyState < video.HAVE_METADATA);
  useVideoEvent(video, 'timeupdate', () => setUnderWay(true));
  useEffect(() => {
    const timer = setTimeout(setUnderWay, LONGEST_START_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return underWay;
}
