import { useEffect, useState } from 'react';
import type { PlayerProps } from './Player';

/** Long enough for the next page's Player to take over. */
const HANDOVER_MS = 1000;

/** Loads a recording's start, silently. A Player that is then given the same playback and start shows it at once. Gives the element. */
export function usePlayerCue(
  playback: PlayerProps['playback'] | undefined,
  startPositionS = 0,
): HTMLVideoElement | undefined {
  const [video, setVideo] = useState<HTMLVideoElement>();
  useEffect(() => {
    if (!playback) return;
    let wanted = true;
    const cued = import('./cue')
      .then(({ cueStream }) => {
        const cue = wanted ? cueStream(playback, startPositionS) : undefined;
        if (cue) setVideo(cue.video);
        return cue?.drop;
      })
      // The Player asks again, and shows the failure.
      .catch(() => undefined);
    return () => {
      wanted = false;
      setVideo(undefined);
      void cued.then((drop) => drop && setTimeout(drop, HANDOVER_MS));
    };
  }, [playback, startPositionS]);
  return video;
}
