import type { Rendition } from '../../video/media';
import type { Segment } from './tables';

interface Track {
  rendition: Rendition;
  init: Buffer;
  media: Buffer;
}

/** About a quarter of a second of the show. HLS calls it a part, which here is a connection's share of a take. */
export interface Piece {
  /** Set on the first of a slice. */
  opens?: 'part' | 'slice';
  durationS: number;
  /** It begins with a keyframe. */
  independent: boolean;
  tracks: Track[];
}

/** About a second of the show, in each rendition. The first is the one that the replay is made from. */
export interface Slice {
  /** Its clock and headers do not follow on from the slice before. */
  opensPart?: boolean;
  /** The next part shows it again. */
  repeated?: boolean;
  durationS: number;
  tracks: Track[];
  /** The one of its pieces that has not been shown yet. */
  lastPiece?: Piece;
}

/** Where a slice is kept. The first of a part is file 0. */
export interface Place extends Pick<Segment, 'takeId' | 'partId' | 'file' | 'sequence'> {
  partNumber: number;
  partStartedAt: Date;
}

/** HLS lets a segment run over the target duration of 1 s by less than half a second. */
export const LONGEST_SLICE_S = 1.4;
/** No piece is longer. Players stay three of them behind. */
export const PIECE_TARGET_S = 0.28;

/** A slice's file is its pieces, end to end. */
export function sliceOf(pieces: Piece[]): Slice {
  return {
    opensPart: pieces[0]?.opens === 'part',
    durationS: pieces.reduce((sum, { durationS }) => sum + Math.round(durationS * 1000), 0) / 1000,
    tracks: (pieces.at(-1)?.tracks ?? []).map((track, index) => ({
      ...track,
      media: Buffer.concat(pieces.flatMap(({ tracks }) => tracks[index]?.media ?? [])),
    })),
  };
}
