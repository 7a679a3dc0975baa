import { answers } from '@houselights/contracts/answers';
import { and, eq, lt, not } from 'drizzle-orm';
import { object, string } from 'yup';
import { route, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { MAX_KEY_LENGTH, settle } from './service';
import { attempts } from './tables';

/** No request is on its way for this long, so a key that was called off need be barred no longer. */
const BARRED_MS = 7 * 24 * 3_600_000;

export function attemptsModule({ db, events, fanout, now }: Platform): ServerModule {
  events.on('accountErasing', async (tx, { userId }) => {
    await tx.delete(attempts).where(eq(attempts.userId, userId));
  });
  return {
    name: 'attempts',
    routes: [
      route({
        method: 'POST',
        url: '/api/attempts/settle',
        access: 'user',
        summary: 'What became of a call that moves money, by its idempotency key',
        answer: answers.attemptOutcome,
        note: 'After `made: false` the key is refused, so the answer stays true, and a purchase under it leaves its line.',
        body: object({ key: string().max(MAX_KEY_LENGTH).required() }),
        async handler({ caller: { userId }, body: { key } }) {
          const stale = lt(attempts.createdAt, new Date(now().getTime() - BARRED_MS));
          await db
            .delete(attempts)
            .where(and(eq(attempts.userId, userId), not(attempts.made), stale));
          const made = await settle(db, { userId, key });
          if (!made) await fanout.publish(db, 'attemptClosed', { userId, key });
          return { data: { made } };
        },
      }),
    ],
  };
}
