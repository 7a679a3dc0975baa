/**
 * Buyers of one item are served a few dozen at a time, in the order in which they came. They wait here
 * in memory, and not at the stock's lock, where each would hold one of the database's connections.
 */
import { t } from '@houselights/contracts/i18n';
import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';
import { refuse } from '../../platform/http';
import {
  createGathering,
  createLine,
  LARGEST_PARTY,
  PARTIES_AT_ONCE,
  type Line,
  type Platform,
} from '../../platform/platform';
import { calledOff, type Attempt } from '../attempts';
import { hearOtherLines, TELL_EVERY_MS, type Place } from './otherLines';

/** Enough that a party is always ready when another has done. */
export const SERVED_AT_ONCE = (PARTIES_AT_ONCE + 1) * LARGEST_PARTY;
export const LONGEST_LINE = 5000;
export const PLACES_PER_BUYER = 50;
const FULL_RETRY_S = 10;
const GATHER_MS = 150;
/** News of another process is a little old, so its first buyer has right of way only by more than this. */
const LEEWAY_MS = 1000;
/** Time enough to fetch a second factor's code. */
const PLACE_KEPT_MS = 10 * 60 * 1000;

interface Waiter extends Place {
  /** Whether the other processes know of it. */
  told: boolean;
  serve(): void;
  dismiss(): void;
}

interface Crowd {
  waiting: Waiter[];
  served: number;
  /** How many of those waiting are each user's. */
  counts: Map<string, number>;
}

/** Lets others be served during something slow, and then goes on from the front. */
export type StepAside = <T>(slow: () => Promise<T>) => Promise<T>;

export interface WaitingLines {
  /** Does the work when it is this attempt's turn. One that comes again has the place that it had. */
  inTurn<T>(itemId: string, attempt: Attempt, work: (aside: StepAside) => Promise<T>): Promise<T>;
  /** Whether anyone is waiting at this process. */
  hasLine(itemId: string): boolean;
  /** While anyone is waiting, newcomers are taken in together, which costs the process far less. */
  gather(): Promise<void> | undefined;
  /** From 1, among the buyers at every process. Null for a key that is not waiting. */
  placeOf(itemId: string, key: string): number | null;
}

const tagOf = (text: string): string =>
  createHash('sha256').update(text).digest('base64url').slice(0, 10);

/** The key comes first, so that it alone finds a place. */
const idOf = ({ key, userId }: Attempt): string => tagOf(key) + tagOf(userId);

export function openWaitingLines(
  platform: Pick<Platform, 'db' | 'fanout' | 'log'>,
  atOnce = SERVED_AT_ONCE,
): WaitingLines {
  const lines = new Map<string, Crowd>();
  const arrivals = new LRUCache<string, number>({ max: 10 * LONGEST_LINE, ttl: PLACE_KEPT_MS });
  const gather = createGathering(GATHER_MS);
  let lastAt = 0;
  let timer: NodeJS.Timeout | undefined;
  const others = hearOtherLines(platform, (itemId, joined) => {
    for (const { id, at } of joined) arrivals.set(itemId + id, at);
    advance(itemId);
  });

  function advance(itemId: string): void {
    const line = lines.get(itemId);
    if (!line) return;
    const until = others.firstAt(itemId) + LEEWAY_MS;
    while (line.served < atOnce && line.waiting[0] && line.waiting[0].at <= until) {
      line.served++;
      line.waiting.shift()?.serve();
    }
    if (line.waiting.length > 0) timer ??= setInterval(tick, TELL_EVERY_MS).unref();
    else if (line.served === 0) lines.delete(itemId);
  }

  function tick(): void {
    // A process that others were waiting for may have gone silent.
    for (const itemId of lines.keys()) advance(itemId);
    const waiting = [...lines].map(([itemId, line]) => [itemId, line.waiting] as const);
    if (others.tell(new Map(waiting.filter(([, some]) => some.length > 0)))) return;
    clearInterval(timer);
    timer = undefined;
  }

  /** Gives a function that ends the turn. */
  async function wait(itemId: string, userId: string, place: Place): Promise<() => void> {
    const line: Crowd = lines.get(itemId) ?? { waiting: [], served: 0, counts: new Map() };
    lines.set(itemId, line);
    const count = (by: number): void =>
      void line.counts.set(userId, (line.counts.get(userId) ?? 0) + by);
    count(1);
    const served = await new Promise<boolean>((resolve) => {
      const behind = line.waiting.findLastIndex(({ at }) => at <= place.at);
      const [serve, dismiss] = [() => resolve(true), () => resolve(false)];
      line.waiting.splice(behind + 1, 0, { ...place, told: false, serve, dismiss });
      advance(itemId);
    });
    count(-1);
    if (!served) throw calledOff();
    return () => {
      line.served--;
      advance(itemId);
    };
  }

  function requireRoom(itemId: string, userId: string, isNew: boolean): void {
    const line = lines.get(itemId);
    if (isNew && (line?.waiting.length ?? 0) + others.count(itemId) >= LONGEST_LINE) {
      const full = t('The line for this is full. Nothing was charged. Try again in a moment.');
      throw refuse.tooMany(full, FULL_RETRY_S);
    }
    if ((line?.counts.get(userId) ?? 0) >= PLACES_PER_BUYER)
      throw refuse.tooMany(t('You are in line for this already.'), FULL_RETRY_S);
  }

  platform.fanout.subscribe(
    'attemptClosed',
    (attempt) => {
      const id = idOf(attempt);
      others.forget(id);
      for (const [itemId, line] of lines) {
        for (const waiter of line.waiting) if (waiter.id === id) waiter.dismiss();
        line.waiting = line.waiting.filter((waiter) => waiter.id !== id);
        advance(itemId);
      }
    },
    // An attempt that was called off unheard is refused when its turn comes.
    () => undefined,
  );

  return {
    async inTurn(itemId, attempt, work) {
      const id = idOf(attempt);
      const earlier = arrivals.get(itemId + id);
      requireRoom(itemId, attempt.userId, earlier === undefined);
      const at = earlier ?? (lastAt = Math.max(Date.now(), lastAt + 0.001));
      if (earlier === undefined) arrivals.set(itemId + id, at);
      const join = (): Promise<() => void> => wait(itemId, attempt.userId, { id, at });
      let end: (() => void) | undefined = await join();
      try {
        return await work(async (slow) => {
          end?.();
          end = undefined;
          const result = await slow();
          end = await join();
          return result;
        });
      } finally {
        end?.();
      }
    },
    hasLine: (itemId) => (lines.get(itemId)?.waiting.length ?? 0) > 0,
    gather: () =>
      [...lines.values()].some(({ waiting }) => waiting.length > 0) ? gather() : undefined,
    placeOf(itemId, key) {
      const all = [...(lines.get(itemId)?.waiting ?? []), ...others.places(itemId)];
      const tag = tagOf(key);
      const own = all.find(({ id }) => id.startsWith(tag));
      if (!own) return null;
      // A request that was sent twice stands in line twice, with one time.
      return new Set(all.filter(({ at }) => at < own.at).map(({ at }) => at)).size + 1;
    },
  };
}

/** A crowd's card payments come back together, and would otherwise wait at the stock's lock. */
export const openCardNews = (): Line =>
  createLine({
    atOnce: 2,
    mostWaiting: LONGEST_LINE,
    whenFull: () =>
      refuse.because(
        'paymentUnchecked',
        t(
          'We can’t tell right now whether this payment went through. Look again in a few minutes.',
        ),
      ),
  });
