import { eq } from 'drizzle-orm';
import { masterPlaylist, signedFolder } from '../../video/media';
import { oneAtATime, type Platform } from '../../platform/platform';
import { MASTER_PLAYLIST, type PlaylistQuery, type Showing } from '../../video/playback';
import { countBefore, mediaPlaylist, type Listed } from './playlists';
import { takeParts, takes, type Take } from './tables';
import { MAX_SHOW_S, segmentsOf } from './takes';

/** A take as one process holds it in memory, so that its viewers cost no queries. */
export interface Reel {
  /** Reads what has been added since the last time. */
  refresh(): Promise<void>;
  /** Null until there is something to play. */
  showing(): Promise<Showing | null>;
}

/** HLS lets a request for a coming segment wait for three target durations. */
const MOST_WAIT_MS = 3000;
/** Fewer leave a player nothing to start behind. */
const FEWEST_SEGMENTS = 2;

export function createReel(platform: Platform, take: Take, rewindS: number): Reel {
  const { db, now } = platform;
  const parts = new Map<string, Listed['part']>();
  const segments: Listed[] = [];
  const written = new Map<string, string>();
  const waiting = new Set<() => void>();
  let ended = take.state !== 'open';
  let loaded = false;
  let writtenFor: unknown;

  // A live playlist may never rename a segment, so each is signed as of a moment that stands still.
  const signedAt = (moment: Date): string =>
    signedFolder({ ...platform, now: () => moment }, take.id, MAX_SHOW_S);

  const refresh = oneAtATime(async () => {
    const [current] = await db.select().from(takes).where(eq(takes.id, take.id));
    const added = await segmentsOf(db, take.id, segments.at(-1)?.sequence);
    if (added.some(({ partId }) => !parts.has(partId))) {
      for (const part of await db.select().from(takeParts).where(eq(takeParts.takeId, take.id))) {
        parts.set(part.id, { ...part, signedFolder: signedAt(part.startedAt) });
      }
    }
    for (const { sequence, file, durationS, partId } of added) {
      const part = parts.get(partId);
      if (part) segments.push({ sequence, file, durationS, part });
    }
    ended = current?.state !== 'open';
    loaded = true;
    for (const wake of waiting) wake();
  });

  const lengthS = (): number => segments.reduce((sum, { durationS }) => sum + durationS, 0);

  /** The laps of a loop that have been played by now and are still within reach. */
  function lapsSoFar(): Listed[] {
    const lapS = lengthS();
    // It begins one lap in, so that there is something to show at once.
    const elapsedS = lapS + Math.max(0, (now().getTime() - take.startedAt.getTime()) / 1000);
    const played: Listed[] = [];
    for (
      let lap = Math.max(0, Math.floor((elapsedS - rewindS) / lapS));
      lap * lapS < elapsedS;
      lap++
    ) {
      const folder = signedAt(new Date(take.startedAt.getTime() + lap * lapS * 1000));
      let endS = lap * lapS;
      for (const { part, sequence, ...segment } of segments) {
        if ((endS += segment.durationS) > elapsedS + 0.001) break;
        played.push({
          ...segment,
          sequence: lap * segments.length + sequence,
          part: { ...part, number: lap, signedFolder: folder },
        });
      }
    }
    return played;
  }

  function wholeTake(): Listed[] {
    const folder = signedAt(now());
    return segments.map((segment) => ({
      ...segment,
      part: { ...segment.part, signedFolder: folder },
    }));
  }

  function arrivalOf(sequence: number): Promise<void> {
    return new Promise((arrived) => {
      const stop = (): void => {
        clearTimeout(timer);
        waiting.delete(check);
        arrived();
      };
      const check = (): void => void ((ended || segments.length > sequence) && stop());
      const timer = setTimeout(stop, MOST_WAIT_MS);
      waiting.add(check);
      check();
    });
  }

  function write(stage: string, rendition: string, delta: boolean): string {
    if (stage === 'replay') return mediaPlaylist(wholeTake(), { rendition, form: 'ended' });
    const all = take.kind === 'loop' ? lapsSoFar() : segments;
    const form = ended ? 'ended' : take.kind === 'loop' ? 'polled' : 'blocking';
    return mediaPlaylist(all.slice(countBefore(all, rewindS)), { rendition, form, delta });
  }

  async function read(
    file: string,
    { sequence, delta = false }: PlaylistQuery = {},
  ): Promise<string | null> {
    const renditions = segments.at(-1)?.part.renditions ?? [];
    if (file === MASTER_PLAYLIST) {
      // The names differ, so that those who are still watching live play on to the end.
      const named = renditions.map((one) => ({
        ...one,
        name: `${ended ? 'replay' : 'live'}-${one.name}`,
      }));
      return masterPlaylist(
        named.sort((a, b) => a.bandwidth - b.bandwidth),
        [],
      );
    }
    const [, stage, rendition] = /^(live|replay)-(main|low)\.m3u8$/.exec(file) ?? [];
    if (!stage || !rendition) return null;
    if (sequence !== undefined && take.kind !== 'loop') await arrivalOf(sequence);
    const tickMs = take.kind === 'loop' ? 250 : 60_000;
    const version = `${segments.length} ${ended} ${Math.floor(now().getTime() / tickMs)}`;
    if (writtenFor !== version) written.clear();
    writtenFor = version;
    const name = `${file} ${delta}`;
    const playlist = written.get(name) ?? write(stage, rendition, delta);
    written.set(name, playlist);
    return playlist;
  }

  return {
    refresh,
    async showing() {
      if (!loaded || segments.length < FEWEST_SEGMENTS) await refresh();
      if (segments.length < (ended ? 1 : FEWEST_SEGMENTS)) return null;
      return {
        durationS: MAX_SHOW_S,
        projection: 'flat',
        captions: [],
        thumbnailsPath: null,
        read,
      };
    },
  };
}
