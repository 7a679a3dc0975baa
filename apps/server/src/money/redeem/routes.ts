import { answers } from '@houselights/contracts/answers';
import { redeemSchema } from '@houselights/contracts/schemas/payments';
import { eq } from 'drizzle-orm';
import { route, type ServerModule } from '../../platform/http';
import type { Limit, Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { keyOf } from '../attempts';
import { earlierReward, redeem } from './service';
import { redemptions } from './tables';

/** A right code does not clear the count, or one known code would buy endless guesses. */
const ATTEMPTS: Limit = { what: 'redeem attempts', max: 10, windowS: 15 * 60 };

export function redeemModule(
  { db, now }: Pick<Platform, 'db' | 'now'>,
  limits: Limits,
): ServerModule {
  return {
    name: 'redeem',
    exportUserData: async (userId) => ({
      redeemedCodes: await db
        .select({ code: redemptions.code, redeemedAt: redemptions.redeemedAt })
        .from(redemptions)
        .where(eq(redemptions.userId, userId)),
    }),
    routes: [
      route({
        method: 'POST',
        url: '/api/redeem',
        access: 'user',
        summary: 'Redeem a code for tokens, a plan or an item',
        answer: answers.reward,
        note: '400 for an unknown code, 409 for one that is spent, 429 after ten attempts. The same `Idempotency-Key` gives the same reward again.',
        body: redeemSchema(),
        async handler({ caller: { userId }, body, request }) {
          const asked = { userId, code: body.code, key: keyOf(request) };
          const earlier = await earlierReward(db, asked);
          if (earlier) return { data: earlier };
          return limits.guess('redeem attempts', request.ip, async () => {
            await limits.spend(ATTEMPTS, userId);
            return { data: await db.transaction((tx) => redeem(tx, asked, now())) };
          });
        },
      }),
    ],
  };
}
