import { t } from '@houselights/contracts/i18n';
import { eq } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import { oneAtATime, type Platform } from '../../platform/platform';
import { MASTER_PLAYLIST, type PlaylistQuery, type Showing } from '../../video/playback';
import { listedAfter, showingOf, takeFolder } from './footage';
import {
  countBefore,
  MEDIA_PLAYLIST,
  mediaPlaylist,
  takeMaster,
  TARGET_S,
  type Listed,
} from './playlists';
import { takes, type Take } from './tables';

/** A take as one process holds it in memory, so that its viewers cost no queries. */
export interface Reel {
  /** Reads what has been added since the last time. */
  refresh(): Promise<void>;
  /** Null until there is something to play. */
  showing(): Promise<Showing | null>;
}

/** HLS lets a request for a coming segment wait for three target durations. */
const MOST_WAIT_MS = 3 * TARGET_S * 1000;
/** HLS has players start three segments from the end. */
export const FEWEST_SEGMENTS = 3;

export function createReel(platform: Platform, take: Take, rewindS: number): Reel {
  const { db, now } = platform;
  const parts = new Map<string, Listed['part']>();
  const segments: Listed[] = [];
  const written = new Map<string, string>();
  const waiting = new Set<() => void>();
  let ended = take.state !== 'open';
  let loaded = false;
  let writtenFor: unknown;

  const refresh = oneAtATime(async () => {
    const [current] = await db.select().from(takes).where(eq(takes.id, take.id));
    for (const added of await listedAfter(platform, take, parts, segments.at(-1)))
      segments.push(added);
    ended = current?.state !== 'open';
    loaded = true;
    for (const wake of waiting) wake();
  });

  function wholeTake(): Listed[] {
    const folder = takeFolder(platform, take, now());
    return segments.map((segment) => ({
      ...segment,
      part: { ...segment.part, signedFolder: folder },
    }));
  }

  function arrivalOf(sequence: number): Promise<void> {
    return new Promise((arrived, late) => {
      const check = (): void => {
        if (!ended && segments.length <= sequence) return;
        clearTimeout(timer);
        waiting.delete(check);
        arrived();
      };
      const timer = setTimeout(() => {
        waiting.delete(check);
        late(refuse.unavailable(t('That part of the show has not arrived.')));
      }, MOST_WAIT_MS);
      waiting.add(check);
      check();
    });
  }

  function write(stage: string, rendition: string, delta: boolean): string {
    if (stage === 'replay') return mediaPlaylist(wholeTake(), { rendition, form: 'replay' });
    const form = ended ? 'ended' : 'blocking';
    return mediaPlaylist(segments.slice(countBefore(segments, rewindS)), {
      rendition,
      form,
      delta,
    });
  }

  async function read(
    file: string,
    { sequence, delta = false }: PlaylistQuery = {},
  ): Promise<string | null> {
    if (file === MASTER_PLAYLIST) return takeMaster(segments, ended ? 'replay' : 'live');
    const [, stage, rendition] = MEDIA_PLAYLIST.exec(file) ?? [];
    if (!stage || !rendition) return null;
    if (sequence !== undefined) await arrivalOf(sequence);
    const version = `${segments.length} ${ended} ${Math.floor(now().getTime() / 60_000)}`;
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
      return segments.length < (ended ? 1 : FEWEST_SEGMENTS) ? null : showingOf(read);
    },
  };
}
