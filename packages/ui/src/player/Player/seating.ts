/** When a viewer on HLS asks for a seat in the front rows again. */

export type Setback =
  /** The browser has no WebRTC, or no H.264 over it. */
  | 'unable'
  /** No seat was given. */
  | 'refused'
  /** A seat was given, but no picture came, as where UDP is blocked. */
  | 'unreachable'
  /** The picture stopped: the broadcaster or the server went away. */
  | 'lost'
  /** The connection cannot carry it. */
  | 'weak';

export interface Standing {
  /** How many of each there have been since a seat last served well. */
  setbacks: Partial<Record<Setback, number>>;
  notBeforeMs: number;
}

export const NEWCOMER: Standing = { setbacks: {}, notBeforeMs: 0 };

/** The waits after the first, the second and so on. The last one repeats. */
const WAITS_S: Record<Setback, number[]> = {
  unable: [Infinity],
  refused: [5, 10, 30, 60, 120],
  unreachable: [30, 300, Infinity],
  lost: [3, 15, 60, 300],
  weak: [120, 600, Infinity],
};
/** A seat that lasted this long shows that what went before is over. */
const SERVED_WELL_MS = 60_000;

/** `luck`, from 0 to 1, keeps a whole room from asking at once. */
export function afterSetback(
  standing: Standing,
  setback: Setback,
  { nowMs, seatedMs, luck }: { nowMs: number; seatedMs: number; luck: number },
): Standing {
  const { weak } = standing.setbacks;
  const earlier: Standing['setbacks'] = seatedMs < SERVED_WELL_MS ? standing.setbacks : { weak };
  const count = earlier[setback] ?? 0;
  const waits = WAITS_S[setback];
  const waitS = waits[Math.min(count, waits.length - 1)] ?? Infinity;
  return {
    setbacks: { ...earlier, [setback]: count + 1 },
    notBeforeMs: nowMs + waitS * 1000 * (1 + luck / 2),
  };
}
