import { t } from '@houselights/contracts/i18n';
import { refuse, type Refused } from '../../platform/http';
import { createGathering, createLine } from '../../platform/platform';

/** Below this many viewers a strain has some other cause, which must not keep anyone out. */
export const ALWAYS_ROOM_FOR = 250;
/** Pages renew at least once a minute, at this process or another. */
const COUNTED_MS = 75_000;
/** Newcomers go in a few at a time, so that each finds the load of those before them. */
const AT_ONCE = 8;
/** A few seconds’ worth. Any more are told to wait, which costs far less than letting them in. */
const MOST_AT_THE_DOOR = 300;
/** The more are waiting, the less often each asks, since a refusal has its cost too. */
const WAIT_S = { least: 5, most: 60 };
const ASKS_A_SECOND = 40;
const GATHER_MS = 300;

/** `isInside` for a viewer who has been let in before. */
type Open<T> = (isInside: boolean) => Promise<T>;

export interface Door {
  /** Runs `open` if there is room or the viewer `needsNoRoom`, and refuses with `houseFull` if not. */
  letIn<T>(viewer: string, needsNoRoom: () => Promise<boolean>, open: Open<T>): Promise<T>;
  /** Whether the viewer would be let in just now. It neither admits nor counts them. */
  hasRoomFor(viewer: string): boolean;
  /** How many are inside. */
  count(): number;
  /** In a crowded house, waits a moment for others. Together they cost the process far less. */
  gather(): Promise<void> | undefined;
  leave(viewer: string): void;
}

/** Those who were noted lately, the earliest first. */
function createRoll(now: () => Date): {
  note(who: string): void;
  present(): Map<string, number>;
} {
  const notedAtMs = new Map<string, number>();
  return {
    note(who) {
      notedAtMs.delete(who);
      notedAtMs.set(who, now().getTime());
    },
    present() {
      for (const [who, atMs] of notedAtMs) {
        if (now().getTime() - atMs < COUNTED_MS) break;
        notedAtMs.delete(who);
      }
      return notedAtMs;
    },
  };
}

/** Admits viewers to one process: up to `most`, or without that number until it is strained. */
export function createDoor(
  most: number | undefined,
  isStrained: () => boolean,
  now: () => Date,
): Door {
  const [inside, outside] = [createRoll(now), createRoll(now)];
  const gather = createGathering(GATHER_MS);
  const isFull = (): boolean =>
    inside.present().size >= (most ?? ALWAYS_ROOM_FOR) && (most !== undefined || isStrained());

  function houseFull(): Refused {
    const leastS = Math.max(WAIT_S.least, outside.present().size / ASKS_A_SECOND);
    // Never the same for all, or a crowd would come back as it came.
    const retryAfterS = Math.round(Math.min(leastS, WAIT_S.most / 2) * (1 + Math.random()));
    return refuse.because(
      'houseFull',
      t('Too many people are watching just now. Try again shortly.'),
      {
        details: { retryAfterS },
        headers: { 'retry-after': String(retryAfterS) },
      },
    );
  }
  const line = createLine({ atOnce: AT_ONCE, mostWaiting: MOST_AT_THE_DOOR, whenFull: houseFull });

  async function enter<T>(viewer: string, open: Open<T>): Promise<T> {
    const isNew = !inside.present().has(viewer);
    inside.note(viewer);
    outside.present().delete(viewer);
    try {
      return await open(!isNew);
    } catch (error) {
      if (isNew) inside.present().delete(viewer);
      throw error;
    }
  }

  return {
    async letIn<T>(viewer: string, needsNoRoom: () => Promise<boolean>, open: Open<T>) {
      const present = inside.present();
      if (present.has(viewer) || present.size < (most ?? ALWAYS_ROOM_FOR))
        return enter(viewer, open);
      const endTurn = isFull() ? undefined : await line.enter().catch(() => undefined);
      if (endTurn && !isFull()) return enter(viewer, open).finally(endTurn);
      endTurn?.();
      // Only a full house is worth the queries that tell who needs no room.
      if (await needsNoRoom()) return enter(viewer, open);
      outside.note(viewer);
      throw houseFull();
    },
    hasRoomFor: (viewer) => inside.present().has(viewer) || !isFull(),
    count: () => inside.present().size,
    gather: () => (inside.present().size < ALWAYS_ROOM_FOR ? undefined : gather()),
    leave: (viewer) => void inside.present().delete(viewer),
  };
}
