import { LRUCache } from 'lru-cache';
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

interface Crowd {
  members: Map<string, { showing: Showing; checkedAtMs: number; seenAtMs: number }>;
  recheck?: Promise<void>;
}

export interface Crowds {
  showingFor(holder: string, itemId: string): Promise<Showing>;
  forget(holder: string, itemId: string): void;
}

/** Remembers who may watch each item, and checks its viewers again together: 2,000 cost the queries of one. */
export function createCrowds(checks: Checks, now: () => Date): Crowds {
  const crowds = new LRUCache<string, Crowd>({
    max: 20_000,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  async function recheck({ members }: Crowd, itemId: string): Promise<void> {
    const checkedAtMs = now().getTime();
    const asked = new Map(
      [...members].filter(([, { seenAtMs }]) => checkedAtMs - seenAtMs < IDLE_MS),
    );
    const passed = await checks.many([...asked.keys()], itemId);
    for (const holder of passed?.holders ?? []) {
      Object.assign(asked.get(holder) ?? {}, { showing: passed?.showing, checkedAtMs });
    }
    for (const [holder, member] of members)
      if (member.checkedAtMs < checkedAtMs) members.delete(holder);
  }

  return {
    forget: (holder, itemId) => void crowds.peek(itemId)?.members.delete(holder),
    async showingFor(holder, itemId) {
      const atMs = now().getTime();
      let crowd = crowds.get(itemId);
      if (!crowd) crowds.set(itemId, (crowd = { members: new Map() }));
      const member = crowd.members.get(holder);
      if (member) {
        member.seenAtMs = atMs;
        if (atMs - member.checkedAtMs >= RECHECK_MS) {
          const due = crowd;
          await (due.recheck ??= recheck(due, itemId).finally(() => delete due.recheck));
        }
        if (atMs - member.checkedAtMs < RECHECK_MS) return member.showing;
      }
      const showing = await checks.one(holder, itemId);
      // A recording's viewers ask only once, so no recheck would ever clear them out.
      for (const [earlier, { seenAtMs }] of crowd.members) {
        if (atMs - seenAtMs < IDLE_MS) break;
        crowd.members.delete(earlier);
      }
      crowd.members.set(holder, { showing, checkedAtMs: atMs, seenAtMs: atMs });
      return showing;
    },
  };
}
