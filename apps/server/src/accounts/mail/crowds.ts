import { eq } from 'drizzle-orm';
import type { Platform, Queue, Tx } from '../../platform/platform';
import { mailBatches } from './tables';

const MAILED_AT_ONCE = 20;
const BATCH = 200;

type Send<Facts> = (tx: Tx, readerIds: string[], facts: Facts) => Promise<void>;

/** `factsFor` gives what `send` must know of some of the readers, as plain JSON. */
export type MailCrowd<Facts> = (
  tx: Tx,
  readerIds: string[],
  factsFor: (some: string[]) => Facts,
) => Promise<void>;

/** Leaves a large audience to jobs, so that whoever brings the news does not wait. Each reader is sent to once. */
export function openCrowdMail<Facts extends object>(
  { db, jobs }: Pick<Platform, 'db' | 'jobs'>,
  name: string,
  send: Send<Facts>,
): MailCrowd<Facts> {
  const queue: Queue<{ id: string }> = { name, retries: 10, retryDelayS: 5, timeLimitS: 600 };
  jobs.handle(queue, ({ id }) =>
    db.transaction(async (tx) => {
      const [batch] = await tx.delete(mailBatches).where(eq(mailBatches.id, id)).returning();
      if (batch) await send(tx, batch.readerIds, batch.facts as Facts);
    }),
  );
  return async (tx, readerIds, factsFor) => {
    if (readerIds.length <= MAILED_AT_ONCE) return send(tx, readerIds, factsFor(readerIds));
    for (let at = 0; at < readerIds.length; at += BATCH) {
      const [id, some] = [crypto.randomUUID(), readerIds.slice(at, at + BATCH)];
      await tx.insert(mailBatches).values({ id, readerIds: some, facts: factsFor(some) });
      await jobs.enqueue(tx, queue, { id });
    }
  };
}
