/** A crowd gets a show's segments two at a time, which halves its requests. A pair's file is theirs, end to end. */
import { TARGET_S, type Listed } from './playlists';
import { segmentFile } from './takes';

export const PAIR_TARGET_S = 2 * TARGET_S;

const fit = (first: Listed, second: Listed): boolean =>
  first.part.id === second.part.id &&
  first.file + 1 === second.file &&
  Math.round(first.durationS + second.durationS) <= PAIR_TARGET_S;

/** Counted from the take's start, so that all processes agree. On air, the last waits for its partner. */
export function inPairs(segments: readonly Listed[], isOver: boolean): Listed[] {
  const pairs: Listed[] = [];
  for (let at = 0, first; (first = segments[at++]);) {
    const [second, sequence] = [segments[at], pairs.length];
    if (second && fit(first, second)) {
      const durationS = first.durationS + second.durationS;
      pairs.push({ ...first, sequence, durationS, isPair: true });
      at++;
    } else if (second || isOver) pairs.push({ ...first, sequence });
  }
  return pairs;
}

/** The files of a pair's two segments. Undefined for any other file. */
export function halvesOf(file: string): string[] | undefined {
  const [, first] = /^d(\d+)\.mp4$/.exec(file) ?? [];
  return first ? [0, 1].map((more) => segmentFile(Number(first) + more)) : undefined;
}
