/** Decides where pieces and slices end. The main picture leads, and every other track is cut with it. */
import { LONGEST_SLICE_S, PIECE_TARGET_S } from '../takes';
import { PICTURE, SOUND, type Sample } from './fragments';

/** A piece's samples. */
export interface Cut {
  fromS: number;
  durationS: number;
  /** It is the last of its slice. */
  closes: boolean;
  /** The main one first. */
  pictures: Sample[][];
  sound: Sample[];
}

export interface Cutter {
  /** Takes samples in the order of their decoding, and gives the pieces that are now whole. */
  add(sample: Sample): Cut[];
  /** Gives what is left. */
  end(): Cut[];
}

/** HLS wants 85% of the target. From here, the usual frame rates have a frame within the target. */
const SHORTEST_PIECE_S = 0.245;
/** A keyframe sooner than this is passed over, for encoders that add keyframes of their own. */
const SHORTEST_SLICE_S = 0.5;
/** Any longer, and a slice would round to more than the playlist's target duration. */
const UTMOST_SLICE_S = 1.495;
const WORTH_SHOWING_S = 0.1;
/** More than clocks differ by rounding. */
const SAME_S = 0.0006;

/** `tracks` are those of the pictures, and `keyframeGapS` the longest gap that is known so far. */
export function createCutter(tracks: number[], keyframeGapS: number): Cutter {
  const held = new Map([SOUND, ...tracks].map((track) => [track, [] as Sample[]]));
  const due: { fromS: number; toS: number; leadS: number; closes: boolean }[] = [];
  let [sliceS, pieceS, keyframeS, endS, leadS] = [0, 0, 0, 0, 0];
  let gapS = keyframeGapS;

  function mark(toS: number, closes: boolean): void {
    due.push({ fromS: pieceS, toS, leadS, closes });
    pieceS = toS;
    if (closes) sliceS = toS;
  }

  /**
   * A frame that outlasts a piece leaves the next to begin with only sound. That may be all of it, so
   * some is kept for it: a player takes an empty piece for a broken one, and stops for seconds.
   */
  function reach(atS: number): void {
    while (atS - pieceS > PIECE_TARGET_S + SAME_S) {
      const soundS = held.get(SOUND)?.findLast((sound) => sound.atS < atS - SAME_S)?.atS ?? 0;
      const keptS = soundS > pieceS + WORTH_SHOWING_S ? soundS : Infinity;
      mark(Math.min(pieceS + PIECE_TARGET_S, keptS), false);
    }
  }

  function follow({ atS, durationS, isKeyframe, ...frame }: Sample): void {
    if (endS === 0) sliceS = pieceS = keyframeS = atS;
    endS = atS + durationS;
    if (isKeyframe) [gapS, keyframeS, leadS] = [Math.max(gapS, atS - keyframeS), atS, frame.leadS];
    reach(atS);
    const soFarS = atS - sliceS;
    const closes = isKeyframe
      ? soFarS >= SHORTEST_SLICE_S || soFarS + gapS > LONGEST_SLICE_S
      : endS - sliceS > UTMOST_SLICE_S;
    if (closes ? soFarS > SAME_S : atS - pieceS >= SHORTEST_PIECE_S) mark(atS, closes);
  }

  /** How many of a track's samples begin before then, or -1 while more may come. */
  const countBefore = (track: number, limitS: number): number =>
    held.get(track)?.findIndex(({ atS }) => atS > limitS - SAME_S) ?? -1;

  function whole(ended: boolean): Cut[] {
    const cuts: Cut[] = [];
    for (let next; (next = due[0]); due.shift()) {
      const { fromS, toS, closes } = next;
      const limitS = ended && toS >= endS ? Infinity : toS;
      // B-frames make the main picture's decoding run ahead of the others', which have none.
      const otherS = limitS + next.leadS;
      if (!ended && tracks.slice(1).some((track) => countBefore(track, otherS) < 0)) break;
      const take = (track: number): Sample[] => {
        const count = countBefore(track, track === PICTURE || track === SOUND ? limitS : otherS);
        return held.get(track)?.splice(0, count < 0 ? Infinity : count) ?? [];
      };
      const lengthMs = Math.round(toS * 1000) - Math.round(fromS * 1000);
      const durationS = Math.min(PIECE_TARGET_S, lengthMs / 1000);
      cuts.push({ fromS, durationS, closes, pictures: tracks.map(take), sound: take(SOUND) });
    }
    return cuts;
  }

  return {
    add(sample) {
      held.get(sample.track)?.push(sample);
      if (sample.track === PICTURE) follow(sample);
      return whole(false);
    },
    end() {
      const lastS = Math.min(endS, sliceS + UTMOST_SLICE_S);
      reach(lastS);
      if (lastS > pieceS && lastS - sliceS > WORTH_SHOWING_S) mark(lastS, true);
      return whole(true);
    },
  };
}
