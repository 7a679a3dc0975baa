import type { Readable } from 'node:stream';
import { LONGEST_SLICE_S, type Piece, type Slice } from '../takes';
import type { Ffmpeg } from '../../video/media';
import { BadStream, type Feed } from './feed';
import type { Frame } from './flv';
import type { Ladder } from './ladder';
import { asFlv, slicesOf } from './packager';
import { sniff, type Traits } from './sniff';
import { stretchesOf } from './stretches';

export interface Tools extends Readonly<Ffmpeg['paths']> {
  ladder: Ladder;
  signal: AbortSignal;
  onFrame?: (frame: Frame) => void;
  onPiece?: (piece: Piece) => void;
}

type Slices = AsyncGenerator<{ slice: Slice; traits: Traits }>;

/** Viewers are waiting while a later stretch is looked at, so that takes less than a slice lasts. */
const GLANCE_S = 0.7;

async function* fromFlv(flv: AsyncIterable<Buffer>, tools: Tools, known?: Traits): Slices {
  let before = known;
  for await (const stretch of stretchesOf(flv, tools.onFrame)) {
    const { bytes, overlapS } = stretch;
    // Only at a keyframe can a picture begin to pass through, so the one before stops there for it.
    // Any other plays to its end.
    const mayGoOn = (): boolean => stretch.keyframeGapS <= LONGEST_SLICE_S;
    const skipS = before?.pictureFits && mayGoOn() ? 0 : overlapS;
    try {
      const seen = await sniff(tools, bytes, overlapS, before && GLANCE_S);
      stretch.passedThrough = seen.traits.pictureFits && skipS === 0 && mayGoOn();
      const traits = (before = {
        ...seen.traits,
        frameRate: before?.frameRate ?? seen.traits.frameRate,
        keyframeIntervalS: Math.max(seen.traits.keyframeIntervalS, stretch.keyframeGapS),
        pictureFits: stretch.passedThrough,
      });
      const endS = (): number =>
        (stretch.passedThrough && mayGoOn() ? stretch.nextAtS : undefined) ?? Infinity;
      const packaging = { ...traits, ...tools, overlapS, skipS, endS };
      for await (const slice of slicesOf(seen.head, bytes, packaging)) yield { slice, traits };
    } catch (error) {
      // Two changes in a row can leave a stretch with too little in it to be read.
      if (!(error instanceof BadStream) || stretch.nextAtS === undefined) throw error;
    }
  }
}

/** Turns all that a connection sends into slices, each with what was known of the stream then. */
export async function* slicesFrom(feed: Feed, input: Readable, tools: Tools): Slices {
  if (feed.via === 'rtmp' || feed.isFlv) return yield* fromFlv(input, tools);
  const { traits, head } = await sniff(tools, input);
  traits.pictureFits &&= !feed.resizes;
  const packaging = { ...traits, ...tools };
  if (traits.pictureFits) return yield* fromFlv(asFlv(head, input, packaging), tools, traits);
  for await (const slice of slicesOf(head, input, packaging)) yield { slice, traits };
}
