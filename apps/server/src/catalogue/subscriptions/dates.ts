/** What a plan's row means at a given moment. */
import { PLANS, type PlanPeriod, type PlanPrice } from '@houselights/contracts/plans';
import { max } from 'date-fns/max';
import type { SubscriptionRow } from './tables';

/** Time to top up or to find another card. Stripe, too, charges a little after a period has ended. */
export const GRACE_HOURS = 72;

export const graceAfter = (due: Date, hours = GRACE_HOURS): Date =>
  new Date(due.getTime() + hours * 3_600_000);

/** When the next payment is taken, and never sooner. */
export const dueAt = (plan: SubscriptionRow): Date => plan.billsAt ?? plan.accessEnds;

/** When access stops if nothing more is paid. */
export const runsUntil = ({ accessEnds, graceEnds }: SubscriptionRow): Date =>
  max([accessEnds, graceEnds ?? accessEnds]);

export const giftOf = (plan: SubscriptionRow, now: Date): PlanPeriod | null =>
  plan.giftEnds && plan.giftEnds > now ? plan.giftPeriod : null;

/** What each renewal costs. A row that names no price is from when every site had the same. */
export const priceOf = ({ period, priceCents, months }: SubscriptionRow): PlanPrice => ({
  priceCents: priceCents ?? PLANS[period].priceCents,
  months: months ?? PLANS[period].months,
});

/** The price that its owner may go on at, by any method and after cancelling, while the plan runs. */
export const keptPrice = (plan: SubscriptionRow, now: Date): PlanPrice | null =>
  runsUntil(plan) > now && (plan.renewsBy ?? plan.priceCents) ? priceOf(plan) : null;

export const NOT_RENEWING = {
  renewsBy: null,
  cardSubscriptionId: null,
  billsAt: null,
  graceEnds: null,
  renewalFailed: false,
  priceOutage: false,
  nextAttemptAt: null,
} as const;

/** The plan once it is cancelled. A grace that has begun was promised, so it runs out. */
export const cancelled = (plan: SubscriptionRow, now: Date): SubscriptionRow => ({
  ...plan,
  ...NOT_RENEWING,
  canceled: true,
  graceEnds: plan.accessEnds <= now ? plan.graceEnds : null,
});
