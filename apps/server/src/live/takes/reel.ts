import { t } from '@houselights/contracts/i18n';
import { refuse } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { MASTER_PLAYLIST, type PlaylistQuery, type Showing } from '../../video/playback';
import { showingOf, takeFolder } from './footage';
import { inPairs, PAIR_TARGET_S } from './pairs';
import {
  countBefore,
  MEDIA_PLAYLIST,
  mediaPlaylist,
  takeMaster,
  TARGET_S,
  type Listed,
} from './playlists';
import { PIECE_TARGET_S } from './slices';
import type { Take } from './tables';
import { createTimeline, type Timeline } from './timeline';

/** A take as one process holds it in memory, so that its viewers cost no queries. */
export interface Reel extends Pick<Timeline, 'refresh' | 'close'> {
  /** Null until there is something to play. */
  showing(): Promise<Showing | null>;
  /** A file of the last seconds. It waits for one that is about to be made. */
  file(folder: string, file: string): Promise<Buffer | undefined>;
}

/** HLS lets a request for what is coming wait for three target durations. */
const MOST_WAIT_MS = 3 * TARGET_S * 1000;
/** How long a first viewer waits to learn whether pieces will come. */
const LINKING_MS = 1000;
/** How far ahead HLS lets a request reach. */
const MOST_AHEAD = { segments: 2, pieces: Math.floor(3 / PIECE_TARGET_S) };
/** HLS has players start three segments from the end. */
export const FEWEST_SEGMENTS = 3;
const UUID_LENGTH = 36;

/** `onUse` is called for each playlist that is read. */
export function createReel(
  platform: Platform,
  take: Take,
  rewindS: number,
  onUse: () => void,
): Reel {
  const waiting = new Set<() => void>();
  const timeline = createTimeline(platform, take, () => waiting.forEach((wake) => wake()));
  const { segments, state, refresh } = timeline;
  const written = new Map<string, string>();
  const isOver = (): boolean => state() === 'ending' || state() === 'ended';
  let writtenFor: unknown;

  /** False if the time runs out first. */
  function until(isSo: () => boolean, waitMs = MOST_WAIT_MS): Promise<boolean> | true {
    if (isSo()) return true;
    return new Promise((done) => {
      const stop = (met: boolean): void => {
        clearTimeout(timer);
        waiting.delete(check);
        done(met);
      };
      const check = (): void => void (isSo() && stop(true));
      const timer = setTimeout(stop, waitMs, false);
      waiting.add(check);
    });
  }

  async function arrivalOf(isHere: () => boolean): Promise<void> {
    if (!(await until(() => state() === 'ended' || isHere())))
      throw refuse.unavailable(t('That part of the show has not arrived.'));
  }

  const openPieces = (): number => {
    const tail = timeline.tail();
    return tail?.open ? tail.piecesOf(tail.open).length : 0;
  };

  function holds(sequence: number, piece: number | undefined): boolean {
    const [tail, segment] = [timeline.tail(), segments[sequence]];
    if (piece === undefined || !tail) return segment !== undefined;
    if (!segment) return sequence === segments.length && piece < openPieces();
    // A piece beyond a segment's last stands for the first of the next.
    const { length } = tail.piecesOf(segment);
    return length === 0 || piece < length || holds(sequence + 1, 0);
  }

  function checkReach(sequence: number, piece = 0): void {
    const open = openPieces();
    const piecesAhead =
      sequence < segments.length ? 0 : piece + 1 - (sequence > segments.length ? 0 : open);
    const segmentsAhead = sequence - (open > 0 ? segments.length : segments.length - 1);
    if (segmentsAhead > MOST_AHEAD.segments || piecesAhead > MOST_AHEAD.pieces)
      throw refuse.invalid(t('That part of the show has not arrived.'));
  }

  function wholeTake(): Listed[] {
    const signedFolder = takeFolder(platform, take, platform.now());
    return segments
      .filter(({ repeated }) => !repeated)
      .map((segment) => ({ ...segment, part: { ...segment.part, signedFolder } }));
  }

  function write(stage: string, rendition: string, delta: boolean, inPieces: boolean): string {
    if (stage === 'replay') return mediaPlaylist(wholeTake(), { rendition, form: 'replay' });
    const [isPaired, hasEnded] = [stage === 'paired', state() === 'ended'];
    const listed = isPaired ? inPairs(segments, hasEnded) : segments;
    // A crowd whose requests were held would be answered all at once, and hold up everyone else.
    const onAir = isPaired || (timeline.tail() && !inPieces) ? 'polled' : 'blocking';
    return mediaPlaylist(listed.slice(countBefore(listed, rewindS)), {
      rendition,
      form: hasEnded ? 'ended' : onAir,
      delta,
      tail: inPieces ? timeline.tail() : undefined,
      targetS: isPaired ? PAIR_TARGET_S : TARGET_S,
    });
  }

  async function master({ needsPairs }: PlaylistQuery): Promise<string> {
    if (isOver()) return takeMaster(segments, 'replay');
    const isPaired = segments.length >= 2 * FEWEST_SEGMENTS && (await needsPairs?.());
    return takeMaster(segments, isPaired ? 'paired' : 'live');
  }

  const isKnown = (rendition: string): boolean =>
    !/\d/.test(rendition) ||
    [...timeline.parts.values()].some((part) =>
      part.renditions.some((one) => one.name === rendition),
    );

  async function read(file: string, query: PlaylistQuery = {}): Promise<string | null> {
    onUse();
    if (file === MASTER_PLAYLIST) return master(query);
    const [, stage, rendition] = MEDIA_PLAYLIST.exec(file) ?? [];
    if (!stage || !rendition || !isKnown(rendition)) return null;
    const { sequence, part, delta = false, mayHaveParts } = query;
    const allowed = stage === 'live' && !!timeline.tail() && (mayHaveParts?.() ?? true);
    const inPieces = allowed instanceof Promise ? await allowed : allowed;
    if (stage === 'replay') await until(() => state() !== 'ending');
    else if (stage === 'live' && state() !== 'ended' && (sequence ?? part) !== undefined) {
      if (sequence === undefined) throw refuse.invalid(t('_HLS_part needs _HLS_msn.'));
      checkReach(sequence, part);
      if (!holds(sequence, part)) await arrivalOf(() => holds(sequence, part));
    }
    const version = `${timeline.version()} ${Math.floor(platform.now().getTime() / 60_000)}`;
    if (writtenFor !== version) written.clear();
    writtenFor = version;
    const name = `${file} ${delta} ${inPieces}`;
    const playlist = written.get(name) ?? write(stage, rendition, delta, inPieces);
    written.set(name, playlist);
    return playlist;
  }

  /** Another process may have named it a moment before this one hears of it. */
  function isComing(partId: string, file: string): boolean {
    if (!timeline.parts.has(partId)) return true;
    const [, isPiece, number] = /^(p?)(\d+)\./.exec(file) ?? [];
    const { next, open } = timeline.tail() ?? {};
    if (isPiece) {
      const ahead = next?.part.id === partId ? Number(number) - next.serial : -1;
      return ahead >= 0 && ahead <= MOST_AHEAD.pieces;
    }
    const last = open ?? segments.at(-1);
    const ahead = last?.part.id === partId ? Number(number) - last.file + (open ? 1 : 0) : 0;
    return ahead > 0 && ahead <= MOST_AHEAD.pieces;
  }

  async function load(): Promise<void> {
    await refresh();
    await until(() => state() !== 'linking', LINKING_MS);
  }

  return {
    refresh,
    close: timeline.close,
    async showing() {
      if (state() === 'unknown' || segments.length < FEWEST_SEGMENTS) await load();
      return segments.length < (isOver() ? 1 : FEWEST_SEGMENTS) ? null : showingOf(read);
    },
    async file(folder, file) {
      if (state() === 'unknown') await load();
      const [path, partId] = [`${folder}/${file}`, folder.slice(0, UUID_LENGTH)];
      await arrivalOf(() => timeline.file(path) !== undefined || !isComing(partId, file));
      return timeline.file(path);
    },
  };
}
