import { utc } from '@date-fns/utc';
import { PLANS, type PlanPeriod } from '@houselights/contracts/plans';
import { addMonths } from 'date-fns/addMonths';
import { eq } from 'drizzle-orm';
import type { Tx } from '../../platform/platform';
import { lockUser } from '../../accounts/users';
import { setSubscription } from './service';
import { subscriptions, type SubscriptionRow } from './tables';

export const NOT_RENEWING = {
  renewsBy: null,
  cardSubscriptionId: null,
  renewalFailed: false,
  nextAttemptAt: null,
} as const;

export async function lockSubscription(
  tx: Tx,
  userId: string,
): Promise<SubscriptionRow | undefined> {
  return (
    await tx.select().from(subscriptions).where(eq(subscriptions.userId, userId)).for('update')
  )[0];
}

export async function changeSubscription(
  tx: Tx,
  userId: string,
  changes: Partial<SubscriptionRow>,
): Promise<void> {
  await tx.update(subscriptions).set(changes).where(eq(subscriptions.userId, userId));
}

/** Calendar months in UTC, so 31 January is followed by the last day of February. */
export function shiftByTerm(from: Date, period: PlanPeriod, direction: 1 | -1 = 1): Date {
  return new Date(addMonths(from, direction * PLANS[period].months, { in: utc }).getTime());
}

/** Where one more term ends. It follows whatever time is left, so none is lost. */
export function endOfNextTerm(
  plan: SubscriptionRow | undefined,
  period: PlanPeriod,
  now: Date,
): Date {
  return shiftByTerm(
    plan && plan.accessEnds > now ? (plan.graceFrom ?? plan.accessEnds) : now,
    period,
  );
}

/** Adds one free term, and gives the instant at which access ends. A plan that renews keeps its period. */
export async function grantPlan(
  tx: Tx,
  userId: string,
  period: PlanPeriod,
  now: Date,
): Promise<Date> {
  await lockUser(tx, userId);
  const plan = await lockSubscription(tx, userId);
  const accessEnds = endOfNextTerm(plan, period, now);
  await setSubscription(tx, {
    userId,
    accessEnds,
    period: plan?.renewsBy ? plan.period : period,
    graceFrom: null,
    renewalFailed: false,
  });
  return accessEnds;
}
