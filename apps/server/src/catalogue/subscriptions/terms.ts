import { utc } from '@date-fns/utc';
import { planOf, type PlanPeriod } from '@houselights/contracts/plans';
import { addMonths } from 'date-fns/addMonths';
import { max } from 'date-fns/max';
import { eq } from 'drizzle-orm';
import type { Tx } from '../../platform/platform';
import { lockUser } from '../../accounts/users';
import { dueAt, giftOf, graceAfter, NOT_RENEWING, runsUntil } from './dates';
import { readPlans } from './plans';
import { setSubscription } from './service';
import { subscriptions, type SubscriptionRow } from './tables';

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
export function shiftByTerm(from: Date, months: number): Date {
  return new Date(addMonths(from, months, { in: utc }).getTime());
}

/**
 * Adds one free term after the time that is left, and gives the instant at which access ends. Until
 * then the user is on the gift's plan, or on their own if that is the greater. `months` is for
 * a term that was fixed earlier, as when a gift was paid for.
 */
export async function grantPlan(
  tx: Tx,
  userId: string,
  period: PlanPeriod,
  now: Date,
  months?: number,
): Promise<Date> {
  const site = { plans: await readPlans(tx) };
  const given = planOf(site, period);
  await lockUser(tx, userId);
  const stored = await lockSubscription(tx, userId);
  // A gift must not set an ended plan renewing again. A card's goes on until the processor is told.
  const plan = stored && (runsUntil(stored) > now || stored.cardSubscriptionId) ? stored : null;
  const accessEnds = shiftByTerm(max([plan?.accessEnds ?? now, now]), months ?? given.months);
  const held = plan && plan.accessEnds > now ? (giftOf(plan, now) ?? plan.period) : period;
  const own = planOf(site, held);
  const ownIsGreater = own.mayHost === given.mayHost ? own.months > given.months : own.mayHost;
  const giftPeriod = ownIsGreater ? held : period;
  const gift = {
    ...NOT_RENEWING,
    userId,
    accessEnds,
    giftPeriod,
    giftEnds: accessEnds,
    trialEnds: null,
  };
  if (!plan?.renewsBy) {
    const unpriced = plan?.period !== giftPeriod && { priceCents: null, months: null };
    await setSubscription(tx, { ...gift, ...unpriced, period: giftPeriod });
    return accessEnds;
  }
  const { renewsBy, cardSubscriptionId, renewalFailed } = plan;
  await setSubscription(tx, {
    ...gift,
    renewsBy,
    period: plan.period,
    graceEnds: graceAfter(accessEnds),
    ...(renewsBy === 'card' && { cardSubscriptionId, renewalFailed, billsAt: dueAt(plan) }),
  });
  return accessEnds;
}
