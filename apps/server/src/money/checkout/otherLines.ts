/** What the server's processes tell each other of their waiting buyers, so that all stand in one line. */
import type { Platform } from '../../platform/platform';

export interface Place {
  id: string;
  /** When the buyer came, in milliseconds. */
  at: number;
}

declare module '../../platform/platform/fanout' {
  interface Topics {
    /** Whoever came to that process before `firstAt` has been served; with null, everyone has. */
    lineMoved: { from: string; itemId: string; firstAt: number | null; joined: Place[] };
  }
}

export const TELL_EVERY_MS = 250;
/** A process that has said nothing for this long has stopped, and its buyers with it. */
const SILENCE_MS = 3000;
const PLACES_PER_NOTICE = 120;

interface Heard {
  itemId: string;
  firstAt: number;
  places: Place[];
  heardAt: number;
}

type Waiting = Map<string, (Place & { told: boolean })[]>;

interface OtherLines {
  /** When the first buyer came who waits at another process. Infinity if there is none. */
  firstAt(itemId: string): number;
  places(itemId: string): Place[];
  count(itemId: string): number;
  forget(id: string): void;
  /** Tells them who waits here, for each item. False once there is nothing more to tell. */
  tell(waiting: Waiting): boolean;
}

export function hearOtherLines(
  { db, fanout, log }: Pick<Platform, 'db' | 'fanout' | 'log'>,
  onNews: (itemId: string, joined: Place[]) => void,
): OtherLines {
  const self = crypto.randomUUID();
  const heard = new Map<string, Heard>();
  let toldOf: string[] = [];
  let telling = false;

  fanout.subscribe(
    'lineMoved',
    ({ from, itemId, firstAt, joined }) => {
      if (from === self) return;
      const known = [...(heard.get(from + itemId)?.places ?? []), ...joined];
      if (firstAt === null) heard.delete(from + itemId);
      else {
        const places = known.filter(({ at }) => at >= firstAt);
        heard.set(from + itemId, { itemId, firstAt, places, heardAt: Date.now() });
      }
      onNews(itemId, joined);
    },
    // The next notice restores the order. Only those who came meanwhile are missing from the count.
    () => undefined,
  );

  function linesFor(itemId: string): Heard[] {
    for (const [name, { heardAt }] of heard)
      if (Date.now() - heardAt > SILENCE_MS) heard.delete(name);
    return [...heard.values()].filter((line) => line.itemId === itemId);
  }

  async function publish(waiting: Waiting): Promise<void> {
    const itemIds = new Set([...toldOf, ...waiting.keys()]);
    toldOf = [...waiting.keys()];
    for (const itemId of itemIds) {
      const line = waiting.get(itemId) ?? [];
      const untold = line.filter(({ told }) => !told);
      do {
        const some = untold.splice(0, PLACES_PER_NOTICE);
        const joined = some.map(({ id, at }) => ({ id, at }));
        const firstAt = line[0]?.at ?? null;
        await fanout.publish(db, 'lineMoved', { from: self, itemId, firstAt, joined });
        for (const waiter of some) waiter.told = true;
      } while (untold.length > 0);
    }
  }

  return {
    firstAt: (itemId) => Math.min(...linesFor(itemId).map(({ firstAt }) => firstAt)),
    places: (itemId) => linesFor(itemId).flatMap(({ places }) => places),
    count: (itemId) => linesFor(itemId).reduce((sum, { places }) => sum + places.length, 0),
    forget(id) {
      for (const line of heard.values()) line.places = line.places.filter((one) => one.id !== id);
    },
    tell(waiting) {
      if (telling) return true;
      if (waiting.size === 0 && toldOf.length === 0) return false;
      telling = true;
      void publish(waiting)
        .catch((err: unknown) => log.warn({ err }, 'Other processes were not told of a line'))
        .finally(() => (telling = false));
      return true;
    },
  };
}
