import { findBreaks } from './compare.mjs';
import { fromLines, toLines } from './record.mjs';

const without = (lines, others) => {
  const known = new Set(others);
  return lines.filter((line) => !known.has(line));
};

/** Holds today's surface against the lines of the two records. */
export function judge(surface, { released, unreleased }) {
  const promised = fromLines(released);
  const lines = toLines(surface, new Set(promised.keys()));
  const added = without(lines, released);
  return {
    added,
    breaks: findBreaks(promised, fromLines(lines)),
    unrecorded: [
      ...without(added, unreleased).map((line) => `+ ${line}`),
      ...without(unreleased, added).map((line) => `- ${line}`),
    ],
  };
}
