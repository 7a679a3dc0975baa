import { placeOf } from './record.mjs';
import { baseOf, isLimit, mayBeLeftOut } from './shape.mjs';

// Values flow `in` from a program (props, requests) or `out` to it (answers, results). An exported
// type may be used either way, so it must only keep what it had: each use is checked where it is.
const REVERSED = { in: 'out', out: 'in', either: 'either' };
const RENDERABLE = ['string', 'number', 'boolean', 'null', 'undefined', 'ReactElement'];

const covers = (kinds, kind) =>
  kinds.includes('unknown') ||
  kinds.includes('void') ||
  kinds.includes(kind) ||
  (kind === 'void' && kinds.includes('undefined')) ||
  kinds.includes(baseOf(kind)) ||
  (kind === 'integer' && kinds.includes('number')) ||
  (kinds.includes('ReactNode') && RENDERABLE.includes(baseOf(kind)));

function takesLess(before, after) {
  return before
    .filter((kind) => !covers(after, kind))
    .map((kind) => (kind === 'undefined' ? 'is now required' : `no longer takes ${kind}`));
}

/** A result may gain a named value, or become more exact. It may not turn into something else. */
function givesOther(before, after) {
  if (before.includes('unknown') || before.includes('void')) return [];
  const bases = before.map(baseOf);
  const gained = after.filter((kind) => !covers(bases, kind));
  const lost = before.filter((kind) => baseOf(kind) !== kind && !covers(after, kind));
  return [
    ...gained.map((kind) => (kind === 'undefined' ? 'is now optional' : `may now be ${kind}`)),
    ...lost.map((kind) => `is no longer ever ${kind}`),
  ];
}

function tighterLimits(before, after) {
  const earlier = new Map(before.map((limit) => limit.split(/=(.*)/s)));
  return after.flatMap((limit) => {
    const [name, value] = limit.split(/=(.*)/s);
    const was = earlier.get(name);
    const looser = /^(exclusiveM|m)in/.test(name) ? +value < +was : +value > +was;
    return value === was || looser ? [] : `has the stricter rule ${limit}`;
  });
}

function faultsOf(before, after, flow) {
  const [was, is] = [before, after].map(({ kinds }) => kinds.filter((kind) => !isLimit(kind)));
  if (flow === 'out') return givesOther(was, is);
  const limits = [before, after].map(({ kinds }) => kinds.filter(isLimit));
  return [...takesLess(was, is), ...tighterLimits(...limits)];
}

function flowAt(steps, step, flow) {
  // A reducer is handed back the state that it made, so that state may gain a field.
  if (step === '<>' || steps.endsWith('.reducer(1)')) return 'either';
  return step[0] === '(' ? REVERSED[flow] : flow;
}

/** What a path's parameters are called means nothing to a caller. */
const identityOf = (name) => name.replace(/\{[^}]*\}|(?<=\/):\w+/g, '{}');

/** Every way in which `current` offers less than `released`, as sentences. */
export function findBreaks(released, current) {
  const breaks = [];
  const seen = new Map();

  function compare(name, steps, before, after, flow) {
    const report = (step, fault) => breaks.push(`${placeOf(name, steps + step)} ${fault}`);
    const faults = faultsOf(before, after, flow);
    for (const fault of faults) report('', fault);
    if (faults.length > 0 && !before.kinds.some((kind) => after.kinds.includes(kind))) return;
    if ([before, after].some(({ kinds }) => kinds.includes('unknown'))) return;

    // A fault in a type that many things share is told once.
    const pairs = seen.get(before.parts) ?? seen.set(before.parts, []).get(before.parts);
    if (pairs.some((pair) => pair.parts === after.parts && pair.flow === flow)) return;
    pairs.push({ parts: after.parts, flow });

    for (const [step, part] of before.parts) {
      const now = after.parts.get(step) ?? (step[0] === '.' && after.parts.get('[key]'));
      if (now) compare(name, steps + step, part, now, flowAt(steps + step, step, flow));
      else report(step, 'is gone');
    }
    for (const [step, part] of after.parts) {
      const owner = { '.': 'object', '(': 'function' }[step[0]];
      const isAsked = flowAt(steps + step, step, flow) === 'in' && before.kinds.includes(owner);
      if (isAsked && !before.parts.has(step) && !mayBeLeftOut(part))
        report(step, 'is new and required');
    }
  }

  const offered = new Map([...current].map(([name, found]) => [identityOf(name), found]));
  for (const [name, before] of released) {
    const after = offered.get(identityOf(name));
    const flow = name.startsWith('type ') ? 'either' : name === 'settings' ? 'in' : 'out';
    if (after) compare(name, '', before, after, flow);
    else breaks.push(`${name} is gone`);
  }
  return breaks;
}
