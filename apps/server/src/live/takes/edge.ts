/** The last seconds of a take, piece by piece and with their bytes, as they came from its source. */
import type { Dispatch } from './links';
import type { Listed, ListedPiece } from './playlists';
import { sliceOf, type Piece } from './slices';
import { INIT_FILE, partFolder, pieceFile, segmentFile } from './takes';

export interface Edge {
  /** False for a dispatch that it has had before, or that does not follow on. */
  add(dispatch: Dispatch): boolean;
  /** What it has of a segment, whether that is closed or not. */
  heldAt(sequence: number): Held | undefined;
  /** Empty unless it has them all. */
  piecesOf(segment: Listed, open: boolean): ListedPiece[];
  /** By `<folder>/<file>`. */
  file(path: string): Buffer | undefined;
  /** Lets go of the segments that playlists no longer give in pieces, if the store has them. */
  trim(segments: number, stored: number): void;
}

export interface Held extends Pick<Dispatch, 'place' | 'closes'> {
  pieces: (Piece & ListedPiece)[];
  paths: string[];
}

/** HLS wants a piece to outlast its mention by three target durations, and segments may be half of one. */
const SEGMENTS_HELD = 14;
/** What a slow store has not taken yet is held for longer. */
const MOST_SEGMENTS_HELD = 60;

export function createEdge(): Edge {
  const segments = new Map<number, Held>();
  const files = new Map<string, Buffer>();

  function forget(sequence: number): void {
    for (const path of segments.get(sequence)?.paths ?? []) files.delete(path);
    segments.delete(sequence);
  }

  function keep(held: Held, file: string, { tracks }: Pick<Piece, 'tracks'>): void {
    for (const { rendition, init, media } of tracks) {
      const folder = partFolder(held.place.partId, rendition.name);
      // A copy, or it would keep the whole of its dispatch in memory.
      if (!files.has(`${folder}/${INIT_FILE}`))
        files.set(`${folder}/${INIT_FILE}`, Buffer.from(init));
      files.set(`${folder}/${file}`, media);
      held.paths.push(`${folder}/${file}`);
    }
  }

  return {
    add({ place, index, serial, piece, closes }) {
      const { sequence, partId, file } = place;
      if (index === 0 && segments.get(sequence)?.place.partId !== partId) {
        // Any that it replaces came from a source that died before it could store them.
        for (const later of [...segments.keys()]) if (later >= sequence) forget(later);
        segments.set(sequence, { place, pieces: [], paths: [] });
      }
      const held = segments.get(sequence);
      if (held?.place.partId !== partId || held.closes || held.pieces.length !== index)
        return false;
      if (piece) {
        held.pieces.push({ ...piece, serial });
        keep(held, pieceFile(serial), piece);
      }
      if (closes) keep(held, segmentFile(file), sliceOf(held.pieces));
      held.closes = closes;
      return true;
    },
    heldAt: (sequence) => segments.get(sequence),
    piecesOf({ sequence, part }, open) {
      const held = segments.get(sequence);
      return held?.place.partId === part.id && (open || held.closes) ? held.pieces : [];
    },
    file: (path) => files.get(path),
    trim(count, stored) {
      const first = Math.max(count - MOST_SEGMENTS_HELD, Math.min(stored, count - SEGMENTS_HELD));
      for (const sequence of segments.keys()) if (sequence < first) forget(sequence);
    },
  };
}
