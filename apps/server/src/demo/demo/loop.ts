import {
  countBefore,
  findTake,
  listedAfter,
  MEDIA_PLAYLIST,
  mediaPlaylist,
  readRewindS,
  showingOf,
  takeFolder,
  takeMaster,
  type Listed,
  type Take,
} from '../../live/takes';
import type { Platform } from '../../platform/platform';
import { MASTER_PLAYLIST, type OnAir } from '../../video/playback';
import { LOOP_ID } from './steps/liveLoop';

/** The laps that have been played by now and are still within reach. */
function lapsSoFar(platform: Platform, take: Take, segments: Listed[], rewindS: number): Listed[] {
  const lapS = segments.reduce((sum, { durationS }) => sum + durationS, 0);
  const startedMs = take.startedAt.getTime();
  // It begins one lap in, so that there is something to show at once.
  const elapsedS = lapS + Math.max(0, (platform.now().getTime() - startedMs) / 1000);
  const played: Listed[] = [];
  for (
    let lap = Math.max(0, Math.floor((elapsedS - rewindS) / lapS));
    lap * lapS < elapsedS;
    lap++
  ) {
    const signedFolder = takeFolder(platform, take, new Date(startedMs + lap * lapS * 1000));
    let endS = lap * lapS;
    for (const { part, sequence, ...segment } of segments) {
      if ((endS += segment.durationS) > elapsedS + 0.001) break;
      played.push({
        ...segment,
        atMs: startedMs + Math.round((endS - segment.durationS - lapS) * 1000),
        sequence: lap * segments.length + sequence,
        part: { ...part, number: lap, signedFolder },
      });
    }
  }
  return played.slice(countBefore(played, rewindS));
}

/** Plays the demo's endless show by the clock, and leaves every other show to `others`. */
export function loopOnAir(platform: Platform, others: OnAir): OnAir {
  const rewindS = readRewindS(platform.config);
  return async (show, viewer) => {
    const take = show.id === LOOP_ID ? await findTake(platform.db, show.id) : undefined;
    if (take?.kind !== 'loop' || take.state !== 'open') return others(show, viewer);
    const segments = await listedAfter(platform, take);
    if (segments.length === 0) return null;
    return showingOf(async (file, { delta } = {}) => {
      if (file === MASTER_PLAYLIST) return takeMaster(segments, 'live');
      const [, , rendition] = MEDIA_PLAYLIST.exec(file) ?? [];
      if (!rendition) return null;
      return mediaPlaylist(lapsSoFar(platform, take, segments, rewindS), {
        rendition,
        form: 'polled',
        delta,
      });
    });
  };
}
