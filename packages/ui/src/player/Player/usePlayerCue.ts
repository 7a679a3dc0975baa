import { useEffect } from 'react';
import type { PlayerProps } from './Player';

/** Long enough for the next page's Player to take over. */
const HANDOVER_MS = 1000;

/** Loads a recording's start, silently. A Player that is then given the same playback and start shows it at once. */
export function usePlayerCue(
  playback: PlayerProps['playback'] | undefined,
  startPositionS = 0,
): void {
  useEffect(() => {
    if (!playback) return;
    let wanted = true;
    const cued = import('./cue')
      .then(({ cueStream }) => (wanted ? cueStream(playback, startPositionS) : undefined))
      // The Player asks again, and shows the failure.
      .catch(() => undefined);
    return () => {
      wanted = false;
      void cued.then((drop) => drop && setTimeout(drop, HANDOVER_MS));
    };
  }, [playback, startPositionS]);
}
