/** Makes pieces and slices of the cutter's samples, and measures each rendition as it goes. */
import { sliceOf, type Piece, type Slice } from '../takes';
import type { Cut } from './cutter';
import { fragmentOf, type Picture } from './fragments';
import type { Rung } from './ladder';

export interface Slicing {
  frameRate: number;
  /** Takes each piece at once, but for a slice's last, which comes with the slice. */
  onPiece?: (piece: Piece) => void;
  /** What begins at this time or later is left out. It may become known only at the end. */
  endS?: () => number;
}

export interface Slicer {
  add(cuts: Cut[]): Generator<Slice>;
  /** Closes a slice of which the rest was left out. */
  end(): Generator<Slice>;
}

/** Less than a frame, and more than clocks differ by rounding. */
const ROUNDING_S = 0.015;
/** HLS leaves shorter segments out of a rendition's peak. */
const MEASURED_FROM_S = 0.5;
const SOUND_BITS = 160_000;

export function createSlicer(pictures: Picture[], rungs: Rung[], slicing: Slicing): Slicer {
  const { frameRate, onPiece, endS = () => Infinity } = slicing;
  const [peaks, totals] = [pictures.map(() => 0), pictures.map(() => 0)];
  const open: Piece[] = [];
  let [count, openedS, totalS] = [0, 0, 0];

  /** The first seconds may be a still, so none is said to need less than the next below it may. */
  function bandwidthOf(index: number): number {
    if (index === pictures.length) return 0;
    const allowedKbps = (index > 0 && rungs[index]?.maxKbps) || 0;
    return Math.ceil(
      Math.max(peaks[index] ?? 0, allowedKbps * 1000 + SOUND_BITS, bandwidthOf(index + 1) * 1.1),
    );
  }

  function pieceOf({ durationS, sound, pictures: frames }: Cut): Piece {
    const opens = count++ === 0 ? 'part' : open.length === 0 ? 'slice' : undefined;
    const tracks = pictures.map(({ init, width, height, codecs }, index) => {
      const bandwidth = bandwidthOf(index);
      const averageBandwidth = Math.ceil((totals[index] ?? 0) / totalS) || bandwidth;
      const name = rungs[index]?.name ?? '';
      return {
        init,
        media: fragmentOf(count, frames[index] ?? [], sound),
        rendition: { name, width, height, frameRate, codecs, bandwidth, averageBandwidth },
      };
    });
    return { opens, durationS, independent: frames.every(([first]) => first?.isKeyframe), tracks };
  }

  function close(lastPiece?: Piece): Slice {
    const slice = sliceOf([...open.splice(0), ...(lastPiece ? [lastPiece] : [])]);
    totalS += slice.durationS;
    for (const [index, { media }] of slice.tracks.entries()) {
      const bits = media.length * 8;
      totals[index] = (totals[index] ?? 0) + bits;
      peaks[index] = Math.max(peaks[index] ?? 0, bits / Math.max(slice.durationS, MEASURED_FROM_S));
    }
    for (const [index, { rendition }] of slice.tracks.entries()) {
      rendition.bandwidth = bandwidthOf(index);
      rendition.averageBandwidth = Math.min(
        rendition.bandwidth,
        Math.ceil((totals[index] ?? 0) / totalS),
      );
    }
    return { ...slice, lastPiece, repeated: openedS > endS() - ROUNDING_S };
  }

  return {
    *add(cuts) {
      for (const cut of cuts) {
        if (cut.fromS > endS() - ROUNDING_S) continue;
        if (open.length === 0) openedS = cut.fromS;
        const piece = pieceOf(cut);
        if (cut.closes) {
          yield close(piece);
        } else {
          open.push(piece);
          onPiece?.(piece);
        }
      }
    },
    *end() {
      if (open.length > 0) yield close();
    },
  };
}
