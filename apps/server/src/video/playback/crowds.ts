import { LRUCache } from 'lru-cache';
import { setTimeout as delay } from 'node:timers/promises';
import { inUse, oneAtATime, outageOf } from '../../platform/platform';
import type { Showing } from './showing';

/** How long a check is trusted, so that polling a playlist costs no query. */
export const RECHECK_MS = 5000;
/** The next check begins this much sooner, so that nobody's playlist waits for it. */
export const AHEAD_MS = 1000;
/** A check that takes longer than this is not waited for by those who are watching. */
const SLOW_MS = 300;
/** How long they play on after their last check, while the database is slow or away. */
export const GRACE_MS = 90_000;
const RETRY_MS = 1000;
/** An address that has not been used for this long is left out of its item's next check. */
const IDLE_MS = 30_000;

export interface Checks {
  /** What the holder of an address may watch of the item. Throws the refusal. */
  one(holder: string, itemId: string): Promise<Showing>;
  /** Those of the holders who may surely go on, and what they all see. The rest are checked one by one. */
  many(holders: string[], itemId: string): Promise<{ holders: string[]; showing: Showing } | null>;
}

export interface Crowds {
  showingFor(holder: string, itemId: string): Promise<Showing>;
  /** Takes the word of a caller who has just checked the holder. */
  admit(holder: string, itemId: string, showing: Showing): void;
}

interface Crowd {
  showingFor(holder: string): Promise<Showing>;
  admit(holder: string, showing: Showing): void;
}

function createCrowd(itemId: string, checks: Checks, nowMs: () => number): Crowd {
  const members = new Map<string, { showing: Showing; checkedAtMs: number; seenAtMs: number }>();
  const waiting = new Set<string>();
  /** The members' check that is under way. It gives its failure, or nothing. */
  let round: { begunMs: number; done: Promise<unknown>; slow?: Promise<void> } | undefined;
  /** Set while the database is away. */
  let failedAtMs: number | undefined;

  const ageOf = (holder: string): number =>
    nowMs() - (members.get(holder)?.checkedAtMs ?? -Infinity);

  function admit(holder: string, showing: Showing, checkedAtMs = nowMs()): void {
    // A recording's viewers ask only once, so no recheck would ever clear them out.
    for (const [earlier, { seenAtMs }] of members) {
      if (checkedAtMs - seenAtMs < IDLE_MS) break;
      members.delete(earlier);
    }
    const { seenAtMs = checkedAtMs } = members.get(holder) ?? {};
    members.set(holder, { showing, checkedAtMs, seenAtMs });
  }

  /** Newcomers are checked among themselves. A member who is due takes all the others along. */
  const checkWaiting = oneAtATime(async () => {
    const atMs = nowMs();
    const asked = new Set([...waiting].filter((holder) => ageOf(holder) >= RECHECK_MS - AHEAD_MS));
    waiting.clear();
    if ([...asked].some((holder) => members.has(holder))) {
      for (const [holder, { seenAtMs }] of members) {
        if (atMs - seenAtMs < IDLE_MS) asked.add(holder);
        else members.delete(holder);
      }
    }
    if (asked.size === 0) return;
    const passed = await checks.many([...asked], itemId);
    for (const holder of passed?.holders ?? []) {
      if (passed && asked.delete(holder)) admit(holder, passed.showing, atMs);
    }
    for (const holder of asked) members.delete(holder);
  });

  function beginRound(holder: string): NonNullable<typeof round> {
    waiting.add(holder);
    const done = checkWaiting()
      .then(
        () => (failedAtMs = undefined),
        (error: unknown) => (outageOf(error) ? void (failedAtMs = nowMs()) : error),
      )
      .finally(() => (round = undefined));
    return { begunMs: nowMs(), done };
  }

  async function turnsSlow(watched: NonNullable<typeof round>): Promise<void> {
    while (round === watched && nowMs() - watched.begunMs < SLOW_MS) await delay(SLOW_MS / 3);
  }

  /** Keeps a member's check fresh. True if they may go on without a fresh one. */
  async function excused(holder: string): Promise<boolean> {
    if (failedAtMs === undefined || nowMs() - failedAtMs >= RETRY_MS) round ??= beginRound(holder);
    const current = round;
    if (ageOf(holder) < RECHECK_MS || failedAtMs !== undefined || !current) return true;
    const failure = await Promise.race([current.done, (current.slow ??= turnsSlow(current))]);
    if (failure) throw failure;
    return round === current || failedAtMs !== undefined;
  }

  return {
    admit,
    async showingFor(holder) {
      const member = members.get(holder);
      if (member) {
        member.seenAtMs = nowMs();
        const ageMs = ageOf(holder);
        if (ageMs < RECHECK_MS - AHEAD_MS || (ageMs < GRACE_MS && (await excused(holder))))
          return member.showing;
      }
      if (ageOf(holder) >= RECHECK_MS) {
        waiting.add(holder);
        await checkWaiting();
      }
      let showing = ageOf(holder) < RECHECK_MS ? members.get(holder)?.showing : undefined;
      if (!showing) admit(holder, (showing = await checks.one(holder, itemId)));
      return showing;
    },
  };
}

/** Remembers who may watch each item, and checks its viewers together: 2,000 cost the queries of one. */
export function createCrowds(checks: Checks, now: () => Date): Crowds {
  const crowds = new LRUCache<string, Crowd>({
    max: 20_000,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    memoMethod: (itemId) => createCrowd(itemId, checks, () => now().getTime()),
  });
  const crowdOf = (itemId: string): Crowd => crowds.memo(itemId, inUse(crowds, itemId));
  return {
    showingFor: (holder, itemId) => crowdOf(itemId).showingFor(holder),
    admit: (holder, itemId, showing) => crowdOf(itemId).admit(holder, showing),
  };
}
