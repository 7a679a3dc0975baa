import { ErrorCode } from '@houselights/contracts/api';
import { tokenUnitsForCents } from '@houselights/contracts/money';
import { PLANS } from '@houselights/contracts/plans';
import { and, eq, isNotNull, isNull, lte, or, type SQL } from 'drizzle-orm';
import { isSandboxId, sandboxId } from '../cards';
import { Refused } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import {
  changeSubscription,
  subscriptions,
  type SubscriptionRow,
} from '../../catalogue/subscriptions';
import { lockUser } from '../../accounts/users';
import { fulfil } from './fulfil';
import { mailUser } from './mails';
import { planLetter } from './planLetters';
import { insertOrder } from './orders';
import { stopRenewing } from './plans';
import { freshPrice } from './quotes';
import type { Till } from './services';
import type { NewOrder } from './tables';

const HOUR_MS = 3_600_000;
/** A balance is first tried this long before the end, which leaves time to top it up. */
const RENEW_AHEAD_MS = 24 * HOUR_MS;
/** Stripe charges a little after a period has ended, and tries a declined card again. */
const CARD_GRACE_MS = 3 * 24 * HOUR_MS;

const after = (instant: Date, ms: number): Date => new Date(instant.getTime() + ms);

const dueAt = (now: Date): SQL | undefined =>
  and(
    isNotNull(subscriptions.renewsBy),
    lte(subscriptions.accessEnds, after(now, RENEW_AHEAD_MS)),
    or(isNull(subscriptions.nextAttemptAt), lte(subscriptions.nextAttemptAt, now)),
  );

async function expire(tx: Tx, till: Till, plan: SubscriptionRow): Promise<void> {
  await stopRenewing(tx, till, plan);
  await mailUser(tx, till, plan.userId, planLetter('ended', plan));
}

async function charge(
  tx: Tx,
  till: Till,
  { userId, period, cardSubscriptionId }: SubscriptionRow,
  payment: Pick<NewOrder, 'method' | 'amount' | 'cardPaymentId'>,
): Promise<void> {
  const order = {
    userId,
    period,
    cardSubscriptionId,
    title: `${PLANS[period].name} plan`,
    createdAt: till.now(),
  };
  await fulfil(
    tx,
    till,
    await insertOrder(tx, {
      ...order,
      ...payment,
      kind: 'plan',
      key: `renewal:${crypto.randomUUID()}`,
    }),
  );
}

async function renewFromBalance(
  tx: Tx,
  till: Till,
  plan: SubscriptionRow,
  tokenUsd: number,
): Promise<void> {
  const amount = tokenUnitsForCents(PLANS[plan.period].priceCents, tokenUsd);
  try {
    await tx.transaction((attempt) => charge(attempt, till, plan, { method: 'tokens', amount }));
  } catch (error) {
    if (!(error instanceof Refused) || error.errorCode !== ErrorCode.notEnoughFunds) throw error;
    if (plan.accessEnds <= till.now()) return expire(tx, till, plan);
    const nextAttemptAt = new Date(
      Math.min(plan.accessEnds.getTime(), till.now().getTime() + HOUR_MS),
    );
    await changeSubscription(tx, plan.userId, { renewalFailed: true, nextAttemptAt });
    if (!plan.renewalFailed) await mailUser(tx, till, plan.userId, planLetter('failed', plan));
  }
}

/** Stripe renews by itself and tells us. Here its plans only get their grace, and then end. */
async function awaitCard(tx: Tx, till: Till, plan: SubscriptionRow): Promise<void> {
  if (till.cards?.kind === 'sandbox' && isSandboxId(plan.cardSubscriptionId ?? '')) {
    const amount = BigInt(PLANS[plan.period].priceCents);
    return charge(tx, till, plan, {
      method: 'card',
      amount,
      cardPaymentId: sandboxId(crypto.randomUUID()),
    });
  }
  const { userId, accessEnds, graceFrom } = plan;
  const waitUntil = graceFrom ? accessEnds : after(accessEnds, -HOUR_MS);
  if (waitUntil > till.now()) return changeSubscription(tx, userId, { nextAttemptAt: waitUntil });
  if (graceFrom) return expire(tx, till, plan);
  await changeSubscription(tx, userId, {
    graceFrom: accessEnds,
    accessEnds: after(accessEnds, CARD_GRACE_MS),
  });
}

/** Any number of workers may run this at once: each plan is looked at again under its lock. */
export async function renewPlans(till: Till): Promise<void> {
  const { db, log, now } = till;
  for (const { userId, renewsBy } of await db.select().from(subscriptions).where(dueAt(now()))) {
    const tokenUsd = renewsBy === 'tokens' ? await freshPrice(till, 'token') : null;
    await db
      .transaction(async (tx) => {
        await lockUser(tx, userId);
        const [plan] = await tx
          .select()
          .from(subscriptions)
          .where(and(eq(subscriptions.userId, userId), dueAt(now())))
          .for('update');
        if (plan?.renewsBy === 'card') await awaitCard(tx, till, plan);
        else if (plan && tokenUsd) await renewFromBalance(tx, till, plan, tokenUsd);
      })
      .catch((err: unknown) => log.error({ err, userId }, 'A plan could not be renewed'));
  }
}
