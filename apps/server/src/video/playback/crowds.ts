import { LRUCache } from 'lru-cache';
import { oneAtATime } from '../../platform/platform';
import type { Showing } from './showing';

/** How long a check is trusted, so that polling a playlist costs no query. */
export const RECHECK_MS = 5000;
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

  function trusted(holder: string): Showing | undefined {
    const member = members.get(holder);
    if (!member) return undefined;
    member.seenAtMs = nowMs();
    return member.seenAtMs - member.checkedAtMs < RECHECK_MS ? member.showing : undefined;
  }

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
    const asked = new Set([...waiting].filter((holder) => !trusted(holder)));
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

  return {
    admit,
    async showingFor(holder) {
      let showing = trusted(holder);
      if (showing) return showing;
      waiting.add(holder);
      await checkWaiting();
      showing = trusted(holder);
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
    updateAgeOnGet: true,
    memoMethod: (itemId) => createCrowd(itemId, checks, () => now().getTime()),
  });
  return {
    showingFor: (holder, itemId) => crowds.memo(itemId).showingFor(holder),
    admit: (holder, itemId, showing) => crowds.memo(itemId).admit(holder, showing),
  };
}
