import { sql } from 'drizzle-orm';
import { AsyncResource } from 'node:async_hooks';
import type { Logger } from 'pino';
import type { Connection, Db } from './database/types';

/**
 * What one process tells all of them, itself included. A module adds its own topics with
 * `declare module '../../platform/platform/fanout'`. Send ids, not content: a notice holds under 8,000 bytes.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- modules fill it in
export interface Topics {}

export interface Fanout {
  /** Inside a transaction, the notice goes out if and when that commits. */
  publish<T extends keyof Topics>(db: Db, topic: T, payload: Topics[T]): Promise<void>;
  /** `onGap` runs when a lost connection is back: whatever was published meanwhile is gone. */
  subscribe<T extends keyof Topics>(
    topic: T,
    listener: (payload: Topics[T]) => void,
    onGap: () => void,
  ): void;
}

const CHANNEL = 'houselights';

export async function openFanout(connection: Connection, log: Logger): Promise<Fanout> {
  const subscribers: { topic: string; listener(payload: unknown): void; onGap(): void }[] = [];
  // Bound, or on PGlite a listener would speak the language of the request that published.
  const guarded = AsyncResource.bind((work: () => void): void => {
    try {
      work();
    } catch (err) {
      log.error({ err }, 'A notice could not be handled');
    }
  });
  await connection.listen(CHANNEL, {
    onNotice: (text) =>
      guarded(() => {
        const [topic, payload] = JSON.parse(text) as [string, unknown];
        for (const one of subscribers)
          if (one.topic === topic) guarded(() => one.listener(payload));
      }),
    onGap: () => subscribers.forEach(({ onGap }) => guarded(onGap)),
  });
  return {
    async publish(db, topic, payload) {
      await db.execute(sql`select pg_notify(${CHANNEL}, ${JSON.stringify([topic, payload])})`);
    },
    subscribe: (topic, listener, onGap) => void subscribers.push({ topic, listener, onGap }),
  };
}
