import { REPORT_EVERY_S, type WatchReport } from '@houselights/contracts/insight';
import { useEffect, useEffectEvent } from 'react';
import type { PlayerProps } from './Player';

const TICK_MS = 1000;
/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK_S = 2;
const SHORTEST_REPORT_S = 1;

/** Times how long the picture moves and how long it is waited for, and hands that on now and then. */
export function useWatchReports(
  video: HTMLVideoElement | null,
  { live = false, onWatched }: Pick<PlayerProps, 'live' | 'onWatched'>,
): void {
  const report = useEffectEvent((watched: WatchReport) => onWatched?.(watched));

  useEffect(() => {
    if (!video) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    let state: 'idle' | 'playedS' | 'stalledS' = 'idle';
    let since: WatchReport = { playedS: 0, stalledS: 0 };
    let tickedMs = performance.now();

    function count(): void {
      const nowMs = performance.now();
      if (state !== 'idle') since[state] += Math.min((nowMs - tickedMs) / 1000, LONGEST_TICK_S);
      tickedMs = nowMs;
    }
    function send(leastS = SHORTEST_REPORT_S): void {
      count();
      if (since.playedS + since.stalledS < leastS) return;
      report(since);
      since = { playedS: 0, stalledS: 0, ...(!live && { fromS: since.toS, toS: since.toS }) };
    }
    const on = (names: string, listener: () => void): void =>
      names
        .split(' ')
        .forEach((name) => video.addEventListener(name, () => (count(), listener()), { signal }));

    on('playing timeupdate', () => {
      if (video.paused || video.seeking || video.readyState < video.HAVE_FUTURE_DATA) return;
      state = 'playedS';
      if (!live)
        since = { ...since, fromS: since.fromS ?? video.currentTime, toS: video.currentTime };
      send(REPORT_EVERY_S);
    });
    // A broken stream is emptied before it is opened again.
    on('waiting emptied', () => {
      if (state === 'playedS') state = video.seeking ? 'idle' : 'stalledS';
    });
    on('seeking', () => {
      // On a live show the engine itself seeks, to get out of a stall.
      if (!live || state === 'playedS') state = 'idle';
      if (live) return;
      send();
      since = { playedS: 0, stalledS: 0 };
    });
    on('pause', () => {
      if (video.error || video.readyState === video.HAVE_NOTHING) return;
      state = 'idle';
      send();
    });
    document.addEventListener('visibilitychange', () => document.hidden && send(), { signal });
    const ticker = setInterval(() => send(REPORT_EVERY_S), TICK_MS);
    return () => {
      send();
      listeners.abort();
      clearInterval(ticker);
    };
  }, [video, live]);
}
