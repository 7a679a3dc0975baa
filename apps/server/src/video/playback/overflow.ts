/**
 * Parts cost a process four times the requests of plain HLS, so only so many viewers get them. Processes
 * need not agree: a player that asks for a part has been given some, here or elsewhere, and keeps them.
 */
import { LRUCache } from 'lru-cache';
import { isAudience } from '../../catalogue/entitlements';
import type { Db } from '../../platform/platform';
import { leaseHolder } from './leases';

export interface Overflow {
  /** `asksForPart` is whether this request names one. */
  mayHaveParts(holder: string, itemId: string, asksForPart: boolean): boolean | Promise<boolean>;
}

/** A viewer who has not been heard from for this long is a newcomer again. Pages renew sooner. */
const FORGOTTEN_MS = 75_000;
/** One who asks for no part for this long has left, or has a player that knows nothing of them. */
const COUNTED_MS = 10_000;
/** Embeds share one address, so they are counted by their requests, of which each makes one for a part. */
const SHARED_MS = { asking: 250, arriving: 1000 };

/** Once parts have been too much for a process, it gives its audience none for this long. */
export const RELIEF_MS = 5 * 60_000;

interface Form {
  parts: boolean | Promise<boolean>;
  seenMs: number;
}

const isLease = (holder: string): boolean => holder.includes('-');

export async function isOnStage(db: Db, holder: string, id: string, now: Date): Promise<boolean> {
  const viewer = await leaseHolder(db, holder, now);
  return !!viewer && !(await isAudience(db, viewer, id, now));
}

/** Counts those who were noted within `lastsMs`. */
function createTally(lastsMs: number): {
  note(who: unknown, nowMs: number): void;
  count(nowMs: number): number;
} {
  const noted = new Map<unknown, number>();
  function count(nowMs: number): number {
    for (const [who, atMs] of noted) {
      if (nowMs - atMs < lastsMs) break;
      noted.delete(who);
    }
    return noted.size;
  }
  return {
    count,
    note(who, nowMs) {
      count(nowMs);
      noted.delete(who);
      noted.set(who, nowMs);
    },
  };
}

export function createOverflow(
  most: number,
  now: () => Date,
  onStage: (holder: string, itemId: string) => Promise<boolean>,
  isOverwhelmed: () => boolean,
): Overflow {
  const forms = new LRUCache<string, Form>({ max: 100_000 });
  const leases = createTally(COUNTED_MS);
  const [asking, arriving] = [createTally(SHARED_MS.asking), createTally(SHARED_MS.arriving)];
  let relievedUntilMs = 0;
  const hasRoom = (nowMs: number): boolean =>
    leases.count(nowMs) + asking.count(nowMs) + arriving.count(nowMs) < most;

  /** No playlist waits to learn who is on the stage, as hundreds are asked about at once. */
  function takeParts(form: Form, viewer: string): void {
    if (form.parts !== true) return;
    const [holder = '', itemId = ''] = viewer.split('/');
    form.parts = false;
    onStage(holder, itemId).then(
      (isOn) => (form.parts = isOn),
      () => undefined,
    );
  }

  return {
    mayHaveParts(holder, itemId, asksForPart) {
      const nowMs = now().getTime();
      if (isOverwhelmed()) {
        if (nowMs >= relievedUntilMs) forms.forEach(takeParts);
        relievedUntilMs = nowMs + RELIEF_MS;
      }
      const isGiving = nowMs >= relievedUntilMs;
      if (!isLease(holder)) {
        if (!isGiving || (!asksForPart && !hasRoom(nowMs))) return false;
        (asksForPart ? asking : arriving).note({}, nowMs);
        return true;
      }
      const viewer = `${holder}/${itemId}`;
      const known = forms.get(viewer);
      let parts = known && nowMs - known.seenMs < FORGOTTEN_MS ? known.parts : undefined;
      if (isGiving && (asksForPart || (parts === undefined && hasRoom(nowMs)))) {
        leases.note(viewer, nowMs);
        parts = true;
      }
      parts ??= onStage(holder, itemId).catch(() => false);
      if (known) Object.assign(known, { parts, seenMs: nowMs });
      else forms.set(viewer, { parts, seenMs: nowMs });
      return parts;
    },
  };
}
