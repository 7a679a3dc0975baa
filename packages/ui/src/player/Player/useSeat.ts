import { useEffect, useEffectEvent, useState } from 'react';
import { afterSetback, NEWCOMER, type Setback } from './seating';

/** After a picture is lost, the address is missing from the playback until the broadcaster is back. */
const ASK_AFTER_MS = [3000, 7000, 15_000, 30_000];

/**
 * Gives the front rows' picture while there is one. It is fetched behind the HLS that is playing
 * already, so a try that fails is never seen.
 */
export function useSeat(
  url: string | undefined,
  wanted: boolean,
  onRenew?: () => void,
): MediaStream | null {
  const [standing, setStanding] = useState(NEWCOMER);
  const [picture, setPicture] = useState<MediaStream | null>(null);
  const renew = useEffectEvent(() => onRenew?.());

  useEffect(() => {
    if (!url || !wanted || standing.notBeforeMs === Infinity) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    let seatedAtMs: number | undefined;
    const onPicture = (arrived: MediaStream): void => {
      if (signal.aborted) return;
      seatedAtMs = performance.now();
      setPicture(arrived);
    };
    const onSetback = (setback: Setback): void => {
      if (signal.aborted) return;
      const nowMs = performance.now();
      const seatedMs = nowMs - (seatedAtMs ?? nowMs);
      setPicture(null);
      setStanding(afterSetback(standing, setback, { nowMs, seatedMs, luck: Math.random() }));
      // The cause may be a refund or a sign-out, which the page must show.
      if (setback === 'lost') renew();
    };
    const ask = (): void => {
      // A login has one seat. A hidden tab keeps it, but must not take it from the tab in view.
      if (document.hidden)
        return document.addEventListener('visibilitychange', ask, { signal, once: true });
      import('./whep')
        .then(({ takeSeat }) => takeSeat(url, { onPicture, onSetback }, signal))
        .catch(() => onSetback('refused'));
    };
    const timer = setTimeout(ask, standing.notBeforeMs - performance.now());
    return () => {
      clearTimeout(timer);
      leaving.abort();
      setPicture(null);
    };
  }, [url, wanted, standing]);

  const [offered, setOffered] = useState(false);
  if (url && !offered) setOffered(true);
  const withdrawn = offered && !url && wanted && standing.notBeforeMs !== Infinity;
  useEffect(() => {
    if (!withdrawn) return;
    const timers = ASK_AFTER_MS.map((ms) => setTimeout(renew, ms * (1 + Math.random() / 2)));
    return () => timers.forEach(clearTimeout);
  }, [withdrawn]);

  return url && wanted ? picture : null;
}
