/** Judges a WebRTC connection by its counters. */

/** Totals since it was opened. */
export interface Reading {
  atMs: number;
  /** Grows with anything from the server, its reports included. */
  heard: number;
  soundPackets: number;
  picturePackets: number;
  lostPackets: number;
  frames: number;
  /** A hidden page may decode nothing. */
  hidden: boolean;
}

/** How much of the past a verdict needs. */
export const MEMORY_MS = 5000;
/** Sound never pauses. A still picture without it leaves only the server's report each second. */
const SILENCE_MS = { withSound: 1000, without: 1800 };
const FROZEN_MS = 2500;
const MOST_LOSS = 0.08;
/** Fewer say nothing: a still picture sends hardly any. */
const ENOUGH_PACKETS = 100;

/** `readings` are oldest first. */
export function judge(readings: readonly Reading[]): 'fine' | 'lost' | 'weak' {
  const now = readings.at(-1);
  if (!now) return 'fine';
  const before = (ms: number): Reading | undefined =>
    readings.filter(({ atMs }) => now.atMs - atMs >= ms).at(-1);

  const silenceMs = now.soundPackets > 0 ? SILENCE_MS.withSound : SILENCE_MS.without;
  if (before(silenceMs)?.heard === now.heard) return 'lost';

  const lately = before(FROZEN_MS);
  if (!lately) return 'fine';
  const pictures = now.picturePackets - lately.picturePackets;
  const watched = now.frames > 0 && !readings.some(({ hidden }) => hidden);
  if (watched && now.frames === lately.frames && pictures >= ENOUGH_PACKETS) return 'weak';
  const lost = now.lostPackets - lately.lostPackets;
  const sent = lost + pictures + now.soundPackets - lately.soundPackets;
  return sent >= ENOUGH_PACKETS && lost / sent > MOST_LOSS ? 'weak' : 'fine';
}
