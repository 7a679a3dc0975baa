import { createHash } from 'node:crypto';

/** Random choices that are the same for the same seed. */
export interface Chance {
  between(low: number, high: number): number;
  pick<T>(choices: readonly T[]): T;
  odds(probability: number): boolean;
}

/** The entry at an index that wraps around. */
export const cycle = <T>(list: readonly T[], index: number): T => list[index % list.length] as T;

export function chanceFrom(seed: string): Chance {
  let state = createHash('sha256').update(seed).digest().readUInt32BE();
  const next = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return {
    between: (low, high) => low + next() * (high - low),
    pick: (choices) => cycle(choices, Math.floor(next() * choices.length)),
    odds: (probability) => next() < probability,
  };
}
