import { AsyncLocalStorage } from 'node:async_hooks';
import type { Role } from '../config';

/**
 * The kinds of work that a process's connections are shared between. `playback` keeps those who
 * watch going, `leases` lets them in, and `calls` is all that has no share of its own.
 */
export type Share = 'playback' | 'ingest' | 'health' | 'leases' | 'calls' | 'jobs';

/** The shares that keep connections for themselves, most deserving first, and the role that needs each. */
const KEEPERS: [Share, Role?][] = [
  ['playback', 'api'],
  ['ingest', 'ingest'],
  ['health'],
  ['leases', 'api'],
];
/** Starting up and backing up each hold one connection while they use another. */
const LEAST_IN_COMMON = 2;
const WAIT_MS = 30_000;

const current = new AsyncLocalStorage<Share>();

/** Counts the queries of `work`, and of all that it awaits, to a share. */
export const inShare = <T>(share: Share, work: () => PromiseLike<T> | T): Promise<T> =>
  // Resolved inside, because Drizzle sends a query only then.
  current.run(share, () => {
    try {
      return Promise.resolve(work());
    } catch (error) {
      return Promise.reject(error as Error);
    }
  });

export const currentShare = (): Share => current.getStore() ?? 'calls';

export interface Division {
  /** No other share may use these, even while they are idle. */
  kept: Partial<Record<Share, number>>;
  /** The rest, which are shared evenly between those that wait. */
  common: number;
  mostForJobs: number;
}

/** Each keeper gets a tenth and at least one, while more than half are left in common. */
export function divide(connections: number, roles: readonly Role[]): Division {
  const each = Math.max(1, Math.floor(connections / 10));
  const kept: Division['kept'] = {};
  let common = connections;
  for (const [share, role] of KEEPERS) {
    if (role && !roles.includes(role)) continue;
    if (common - each < Math.max(LEAST_IN_COMMON, connections / 2)) break;
    kept[share] = each;
    common -= each;
  }
  return { kept, common, mostForJobs: roles.includes('api') ? Math.ceil(common / 2) : common };
}

/** Waits until the share may use one more connection. Gives what to call, once, when it is done. */
export type TakeTurn = (share: Share) => Promise<() => void>;

export function createTurns({ kept, common, mostForJobs }: Division): TakeTurn {
  const held: Partial<Record<Share, number>> = {};
  /** The share that was served longest ago comes first. */
  const lines = new Map<Share, Set<() => void>>();
  let commonHeld = 0;

  const isPastItsOwn = (share: Share): boolean => (held[share] ?? 0) >= (kept[share] ?? 0);
  const hasRoom = (share: Share): boolean =>
    !isPastItsOwn(share) ||
    (commonHeld < common && (share !== 'jobs' || (held.jobs ?? 0) < mostForJobs));

  function take(share: Share): () => void {
    if (isPastItsOwn(share)) commonHeld++;
    held[share] = (held[share] ?? 0) + 1;
    return () => {
      held[share] = (held[share] ?? 0) - 1;
      if (isPastItsOwn(share)) commonHeld--;
      serveNext();
    };
  }

  /** The share that holds least goes first, or long transactions would crowd out short reads. */
  function serveNext(): void {
    const inCommon = (share: Share): number => (held[share] ?? 0) - (kept[share] ?? 0);
    const [next] = [...lines]
      .filter(([share, line]) => line.size > 0 && hasRoom(share))
      .sort(([a], [b]) => inCommon(a) - inCommon(b));
    if (!next) return;
    const [share, line] = next;
    const [first] = line;
    if (first) line.delete(first);
    lines.delete(share);
    lines.set(share, line);
    first?.();
  }

  return (share) => {
    if (hasRoom(share)) return Promise.resolve(take(share));
    const line = lines.get(share) ?? new Set();
    lines.set(share, line);
    return new Promise((resolve, reject) => {
      const giveUp = setTimeout(() => {
        line.delete(serve);
        reject(new Error(`No connection came free for ${share} in ${WAIT_MS / 1000} s.`));
      }, WAIT_MS);
      const serve = (): void => {
        clearTimeout(giveUp);
        resolve(take(share));
      };
      line.add(serve);
    });
  };
}
