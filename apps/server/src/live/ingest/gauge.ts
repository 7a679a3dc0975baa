import { SOUND_FLOOR_DB } from '@houselights/contracts/insight';
import { KEYFRAME_LIMIT_S, type Signal } from '@houselights/contracts/live';
import { SAMPLE_EVERY_S, type Reading } from '../health';
import type { Slice } from '../takes';
import type { Feed } from './feed';
import type { Frame } from './flv';
import type { Traits } from './sniff';

export interface Gauge {
  /** Takes each frame as it arrives, where the stream is read frame by frame. */
  count(frame: Frame): void;
  /** Describes the signal as of this slice. Every few seconds it also gives a reading to keep. */
  measure(slice: Slice, traits: Traits, peakDb?: number): { signal: Signal; reading?: Reading };
}

const SLICES_MEASURED = 6;
const LAGGING_BELOW = 0.8;
const MOST_FRAMES = 2000;

const tenths = (value: number): number => Math.round(value * 10) / 10;

type Rates = Omit<Reading, 'soundDb'>;

/** What the encoder sends. The slices cannot tell, since they may have been encoded again. */
function createArrivals(): { count: Gauge['count']; rates(): Rates | undefined } {
  const pictures: { atMs: number; bytesSoFar: number; waitMs: number }[] = [];
  let [bytesSoFar, lastGapMs] = [0, 0];
  let keyframeMs: number | undefined;
  return {
    count({ track, atMs, body, isKeyframe }) {
      bytesSoFar += body.length;
      if (track !== 'picture') return;
      const waitMs = atMs - (keyframeMs ??= atMs);
      if (isKeyframe) [keyframeMs, lastGapMs] = [atMs, waitMs];
      pictures.push({ atMs, bytesSoFar, waitMs });
      const earliestMs = atMs - SAMPLE_EVERY_S * 1000;
      while (pictures.length > MOST_FRAMES || (pictures[1]?.atMs ?? atMs) <= earliestMs)
        pictures.shift();
    },
    rates() {
      const [first, last] = [pictures[0], pictures.at(-1)];
      if (!first || !last || last.atMs <= first.atMs) return undefined;
      const spanMs = last.atMs - first.atMs;
      return {
        bitrateKbps: Math.round(((last.bytesSoFar - first.bytesSoFar) * 8) / spanMs),
        frameRate: tenths(((pictures.length - 1) * 1000) / spanMs),
        keyframeGapS: tenths(Math.max(lastGapMs, ...pictures.map(({ waitMs }) => waitMs)) / 1000),
      };
    },
  };
}

export function createGauge({ via }: Pick<Feed, 'via'>): Gauge {
  const arrivals = createArrivals();
  let recent: { durationS: number; bits: number; atMs: number }[] = [];
  let [silentS, sinceReadingS] = [0, 0];
  let soundDb: number | undefined;
  let loudestDb: number | null = null;

  return {
    count: arrivals.count,
    measure({ durationS, tracks: [main] }, traits, peakDb) {
      recent = [
        ...recent,
        { durationS, bits: (main?.media.length ?? 0) * 8, atMs: performance.now() },
      ].slice(-SLICES_MEASURED);
      const lengths = recent.map((slice) => slice.durationS);
      const totalS = lengths.reduce((a, b) => a + b);
      const tookS = (performance.now() - (recent[0]?.atMs ?? 0)) / 1000;
      const intervalS = traits.pictureFits ? Math.max(...lengths) : traits.keyframeIntervalS;
      const rates = arrivals.rates() ?? {
        bitrateKbps: Math.round(recent.reduce((sum, { bits }) => sum + bits, 0) / totalS / 1000),
        frameRate: traits.frameRate,
        keyframeGapS: tenths(Math.max(...lengths)),
      };

      soundDb = peakDb ?? soundDb;
      silentS = soundDb === SOUND_FLOOR_DB ? silentS + durationS : 0;
      if (soundDb !== undefined) loudestDb = Math.max(soundDb, loudestDb ?? soundDb);

      const signal: Signal = {
        via,
        width: main?.rendition.width ?? 0,
        height: main?.rendition.height ?? 0,
        bitrateKbps: rates.bitrateKbps,
        frameRate: rates.frameRate,
        keyframeIntervalS: tenths(intervalS),
        keyframesFarApart: !traits.pictureFits && intervalS > KEYFRAME_LIMIT_S,
        passedThrough: traits.pictureFits,
        lagging: recent.length > 2 && totalS - (lengths[0] ?? 0) < tookS * LAGGING_BELOW,
        ...(soundDb !== undefined && { soundDb, silentS: Math.round(silentS) }),
      };
      sinceReadingS += durationS;
      if (sinceReadingS < SAMPLE_EVERY_S) return { signal };
      const reading = { ...rates, soundDb: loudestDb };
      [sinceReadingS, loudestDb] = [sinceReadingS % SAMPLE_EVERY_S, null];
      return { signal, reading };
    },
  };
}
