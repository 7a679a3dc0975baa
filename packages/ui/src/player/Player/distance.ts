/** How far behind the newest moment an HLS viewer stays, and how the player gets there. */

/** What stalls have taught about this connection. */
export interface Caution {
  extraS: number;
  stalls: number;
  /** When `extraS` last changed. */
  sinceMs: number;
}

export const NO_CAUTION: Caution = { extraS: 0, stalls: 0, sinceMs: 0 };

const STEP_BACK_S = { stall: 0.5, nearMiss: 0.1 };
const MOST_EXTRA_S = 3;
const STEP_FORWARD_S = 0.1;
/** The calm that earns a step forward. It grows with each stall, so a weak connection settles. */
const CALM_MS = { each: 5000, most: 60_000 };

export const afterStall = ({ extraS, stalls }: Caution, nowMs: number): Caution => ({
  extraS: Math.min(extraS + STEP_BACK_S.stall, MOST_EXTRA_S),
  stalls: stalls + 1,
  sinceMs: nowMs,
});

/** The player had to brake. */
export const afterNearMiss = ({ extraS, stalls }: Caution, nowMs: number): Caution => ({
  extraS: Math.min(extraS + STEP_BACK_S.nearMiss, MOST_EXTRA_S),
  stalls: Math.max(stalls, 1),
  sinceMs: nowMs,
});

export function afterCalm(caution: Caution, nowMs: number): Caution {
  const { extraS, stalls, sinceMs } = caution;
  if (nowMs - sinceMs < Math.min(CALM_MS.each * stalls, CALM_MS.most)) return caution;
  return { extraS: Math.max(extraS - STEP_FORWARD_S, 0), stalls, sinceMs: nowMs };
}

interface Playlist {
  /** Null where it has no parts. */
  partHoldBackS: number | null;
  segmentS: number;
}

export const distanceS = ({ partHoldBackS, segmentS }: Playlist, { extraS }: Caution): number =>
  (partHoldBackS ?? 2 * segmentS) + extraS;

/** Further behind than this, playing faster would take too long. */
export const JUMP_FROM_S = 1.2;

interface Place {
  /** From where the player should be. Below zero it is too near the edge. */
  behindS: number;
  /** What is loaded ahead of it. */
  loadedS: number;
  rate: number;
}

/** Only within what is loaded: on a weak connection a jump would be one more stall. */
export function jumpS({ behindS, loadedS }: Place): number {
  const reachS = Math.min(behindS, loadedS - 0.6);
  return reachS > JUMP_FROM_S ? reachS : 0;
}

/** A part is overdue once less than this is loaded. Playing slower then gives it time to arrive. */
const BRAKES = [
  { belowS: 0.3, rate: 0.5 },
  { belowS: 0.45, rate: 0.75 },
];

export const isBraking = (rate: number): boolean => BRAKES.some((brake) => brake.rate === rate);

/** A change of speed can be heard, so one starts only when clearly off, and runs until the place is reached. */
export function rateFor({ behindS, loadedS, rate }: Place): number {
  const brake = BRAKES.find(({ belowS }) => loadedS < belowS);
  if (brake) return brake.rate;
  if (behindS < (rate < 1 ? -0.05 : -0.3)) return 0.95;
  if (behindS < (rate > 1 ? 0.02 : 0.15) || loadedS < 0.5) return 1;
  return behindS > 0.4 || rate > 1.05 ? 1.1 : 1.05;
}
