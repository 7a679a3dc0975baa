// What processes cost, by Linux's own count.
import { readdirSync, readFileSync } from 'node:fs';

const TICK_MS = 10;

/** A process, and all that descend from it. */
export function familyOf(pid) {
  const all = readdirSync('/proc')
    .filter(Number)
    .flatMap((id) => {
      try {
        const [, name, rest] = /\((.*)\) (.*)/.exec(readFileSync(`/proc/${id}/stat`, 'utf8'));
        const fields = rest.split(' ').map(Number);
        return { pid: Number(id), name, parent: fields[1], ticks: fields[11] + fields[12] };
      } catch {
        // It has ended meanwhile.
        return [];
      }
    });
  const below = (one) => [one, ...all.filter(({ parent }) => parent === one.pid).flatMap(below)];
  return all.filter((one) => one.pid === pid).flatMap(below);
}

/** Gives a function that says how many cores each of that family has used since. */
export function sampleCores(pid) {
  const before = new Map(familyOf(pid).map((one) => [one.pid, one.ticks]));
  const fromMs = Date.now();
  return () =>
    familyOf(pid).map((one) => ({
      ...one,
      cores: ((one.ticks - (before.get(one.pid) ?? 0)) * TICK_MS) / (Date.now() - fromMs),
    }));
}

export const totalCores = (family) => family.reduce((sum, { cores }) => sum + cores, 0);
