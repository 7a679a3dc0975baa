// A surface is a Map from a name to its shape. Its record is sorted lines of `name: steps = kinds`.
import { createHash } from 'node:crypto';
import { shape } from './shape.mjs';

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const LINE = new RegExp(`^(.+?)(?:: ((?:${QUOTED}|[^" ])+))? = (.+)$`);
const STEP = new RegExp(String.raw`\.(?:${QUOTED}|[\w$-]+)|\[\w*\]|\([^)]*\)|\{[^}]*\}|=>|<>`, 'g');
const KIND = new RegExp(`(?:${QUOTED}|[^"| ])(?:${QUOTED}|[^"|])*`, 'g');
const SAME_AS = 'as ';
// Smaller shapes than these are quicker to read in place, and may be alike by chance.
const WORTH_NAMING = 3;
const WORTH_SHARING = 10;

export const placeOf = (name, steps) => (steps ? `${name}: ${steps}` : name);

const digests = new WeakMap();
function digestOf({ parts }) {
  if (!digests.has(parts)) {
    const listed = [...parts].map(([step, part]) => [step, part.kinds, digestOf(part)]);
    digests.set(parts, createHash('sha1').update(JSON.stringify(listed)).digest('hex'));
  }
  return digests.get(parts);
}

const sizeOf = ({ parts }) => [...parts.values()].reduce((sum, part) => sum + 1 + sizeOf(part), 0);

/**
 * Parts that occur again are written once, and elsewhere as `as <that place>`. The place is an
 * exported type if there is one, and among the `settled` names if possible, which keeps lines still.
 */
export function toLines(surface, settled = new Set()) {
  const rank = (name) => `${settled.has(name) ? 0 : 1}${name.startsWith('type ') ? 0 : 1}${name}`;
  const named = [...surface].sort(([a], [b]) => (rank(a) < rank(b) ? -1 : 1));
  const homes = new Map();
  for (const [name, found] of named) {
    if (name.startsWith('type ') && found.parts.size >= WORTH_NAMING && !homes.has(digestOf(found)))
      homes.set(digestOf(found), name);
  }
  function linesOf(name, steps, found) {
    const place = placeOf(name, steps);
    const home = homes.get(digestOf(found));
    const kinds = found.kinds.length > 0 ? found.kinds : ['never'];
    if (home && home !== place) return [`${place} = ${[...kinds, SAME_AS + home].join(' | ')}`];
    if (steps && sizeOf(found) >= WORTH_SHARING) homes.set(digestOf(found), place);
    return [
      `${place} = ${kinds.join(' | ')}`,
      ...[...found.parts].flatMap(([step, part]) => linesOf(name, steps + step, part)),
    ];
  }
  return named.flatMap(([name, found]) => linesOf(name, '', found)).sort();
}

export function fromLines(lines) {
  const surface = new Map();
  const at = (parts, key) => parts.get(key) ?? parts.set(key, shape([])).get(key);
  const places = new Map();
  const borrowers = [];
  for (const line of lines) {
    const [, name, steps = '', listed] = LINE.exec(line) ?? [];
    if (!name) throw new Error(`This line of the record cannot be read: ${line}`);
    const found = (steps.match(STEP) ?? []).reduce(
      ({ parts }, step) => at(parts, step),
      at(surface, name),
    );
    places.set(placeOf(name, steps), found);
    for (const kind of listed.match(KIND).map((text) => text.trim())) {
      if (kind.startsWith(SAME_AS)) borrowers.push([found, kind.slice(SAME_AS.length)]);
      else if (kind !== 'never') found.kinds.push(kind);
    }
  }
  for (const [found, home] of borrowers) {
    if (!places.has(home)) throw new Error(`The record refers to ${home}, which it lacks.`);
    found.parts = places.get(home).parts;
  }
  return surface;
}
