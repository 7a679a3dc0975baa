import { phrase } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import {
  bringsHosting,
  CARD_WAIT_MAX_DAYS,
  planOf,
  type PlanPeriod,
} from '@houselights/contracts/plans';
import { addHours } from 'date-fns/addHours';
import { clamp } from 'date-fns/clamp';
import { max } from 'date-fns/max';
import { eq } from 'drizzle-orm';
import {
  changeSubscription,
  dueAt,
  giftOf,
  graceAfter,
  grantPlan,
  keptPrice,
  lockSubscription,
  NOT_RENEWING,
  runsUntil,
  setSubscription,
  shiftByTerm,
  subscriptions,
  type SubscriptionRow,
} from '../../../catalogue/subscriptions';
import { refuse } from '../../../platform/http';
import { endCardSubscription, stopRenewing, termsOf } from '../plans';
import { usualMethods, type Till } from '../services';
import type { OrderRow } from '../tables';
import { TITLES } from '../../statement';
import type { OrderKind, SubjectOf } from './kind';

/** Stripe puts off a first charge by 48 hours to two years, counted from after our quote. */
const DEFERRAL_HOURS = { min: 50, max: CARD_WAIT_MAX_DAYS * 24 };

/** While paid time is left, a plan is first charged when it ends, or as near to that as a card can be. */
function firstChargeAt(own: SubscriptionRow | undefined, now: Date): Date | null {
  if (!own || own.accessEnds <= now) return null;
  const [start, end] = [addHours(now, DEFERRAL_HOURS.min), addHours(now, DEFERRAL_HOURS.max)];
  return clamp(own.accessEnds, { start, end });
}

/** Whether choosing that plan is charged at once. Otherwise it would let them host for nothing. */
function isUpgrade({ site, now }: Till, own: SubscriptionRow, period: PlanPeriod): boolean {
  if (own.period === period && keptPrice(own, now())) return false;
  return bringsHosting(site, giftOf(own, now()) ?? own.period, period);
}

/** Where the paid time ends once this order is fulfilled, and when the next payment is taken. */
function datesAfter(
  own: SubscriptionRow | undefined,
  order: OrderRow,
  now: Date,
): { accessEnds: Date; billsAt: Date } {
  const { method, startsAt, cardSubscriptionId, createdAt } = order;
  const { months, trial } = termsOf(order);
  const byCard = method === 'card';
  const termAfter = (from: Date): Date => shiftByTerm(from, months);
  if (trial && startsAt) return { accessEnds: startsAt, billsAt: startsAt };
  if (own && startsAt) {
    const { accessEnds } = own;
    return { accessEnds, billsAt: byCard ? startsAt : max([startsAt, accessEnds]) };
  }
  // A late payment covers the grace that it used, unless the delay was ours.
  const follows =
    own &&
    (byCard
      ? own.cardSubscriptionId === cardSubscriptionId
      : runsUntil(own) > now && !own.priceOutage);
  const accessEnds = termAfter(max([own?.accessEnds ?? now, follows ? dueAt(own) : now]));
  if (!byCard) return { accessEnds, billsAt: accessEnds };
  return { accessEnds, billsAt: termAfter(follows ? dueAt(own) : createdAt) };
}

/** One term of a plan, or a change of plan or of how it is paid. */
export const plan: OrderKind<SubjectOf<'plan'>> = {
  describe: { statement: 'subscription', page: 'plan' },

  letter({ site }, order) {
    const { period, method, startsAt, recurring } = order;
    if (!startsAt) return null;
    const { name } = planOf(site, period as PlanPeriod);
    const at = startsAt.toISOString();
    return recurring && termsOf(order).trial
      ? mails.trialBegun({ ...recurring, name, endsAt: at })
      : mails.planChanged({ name, byCard: method === 'card', startsAt: at });
  },

  async quote(till, userId, { period }) {
    const [own] = await till.db
      .select()
      .from(subscriptions)
      .where(eq(subscriptions.userId, userId));
    const now = till.now();
    const offered = planOf(till.site, period);
    const kept = own?.period === period ? keptPrice(own, now) : null;
    if (offered.retired && !kept)
      throw refuse.because('notOnSale', phrase('This plan is no longer offered.'));
    const { priceCents, months } = kept ?? offered;
    // The row outlasts its plan, so only someone who has never had one is without it.
    const trial = !own && offered.trialDays > 0;
    const waits = own && !isUpgrade(till, own, period) ? firstChargeAt(own, now) : null;
    const startsAt = trial ? addHours(now, offered.trialDays * 24) : waits;
    return {
      order: {
        kind: 'plan',
        title: TITLES.plan(period, till.site),
        period,
        startsAt,
        planTerms: { priceCents, months, trial },
      },
      price: { cents: priceCents },
      recurring: { months },
      methods: usualMethods(till),
      operatorSharePercent: 100,
    };
  },

  /** Refuses what a second tab would send, and terms that the plan has outgrown. A card may replace a card. */
  async admit(tx, till, { userId, period, planTerms, method, startsAt, createdAt }) {
    const { now } = till;
    const own = await lockSubscription(tx, userId);
    if (!own) return;
    const paidUp = own.renewsBy !== null && own.accessEnds > now();
    const same = own.period === period && own.renewsBy === method;
    if (same && dueAt(own) > now() && !(method === 'card' && startsAt))
      throw refuse.conflict(phrase('You are already on this plan.'));
    if (planTerms?.trial)
      throw refuse.conflict(phrase('A free trial is for your first plan only.'));
    if (paidUp && !startsAt && !isUpgrade(till, own, period as PlanPeriod))
      throw refuse.conflict(phrase('Your plan has been paid for in the meantime.'));
    if (startsAt && startsAt > max([own.accessEnds, addHours(createdAt, DEFERRAL_HOURS.min)]))
      throw refuse.conflict(phrase('Your plan’s dates have changed in the meantime.'));
  },

  /** Makes the order's plan the one that renews, and adds its term unless that is still to be paid. */
  async fulfil(tx, till, order) {
    const { userId, cardSubscriptionId } = order;
    const own = await lockSubscription(tx, userId);
    if (own?.cardSubscriptionId !== cardSubscriptionId)
      await endCardSubscription(tx, till, own?.cardSubscriptionId);
    const { accessEnds, billsAt } = datesAfter(own, order, till.now());
    const period = order.period as PlanPeriod;
    const { priceCents, months, trial } = termsOf(order);
    // A change of plan during a trial leaves it running.
    const isTrial = order.startsAt && (trial || own?.trialEnds);
    const upgraded = own && !order.startsAt && isUpgrade(till, own, period);
    await setSubscription(tx, {
      ...NOT_RENEWING,
      ...(upgraded && { giftPeriod: null, giftEnds: null }),
      priceCents,
      months,
      orderId: order.id,
      trialEnds: isTrial ? billsAt : null,
      userId,
      cardSubscriptionId,
      accessEnds,
      billsAt,
      period,
      renewsBy: order.method === 'card' ? 'card' : 'tokens',
      graceEnds: graceAfter(max([accessEnds, billsAt])),
    });
    return {};
  },

  /** The term comes back as a gift would, since the card's subscription has been ended. */
  async restore(tx, { now }, order) {
    await grantPlan(tx, order.userId, order.period as PlanPeriod, now(), termsOf(order).months);
    return {};
  },

  /** Takes a refunded term off the end, and renews no more. */
  async reverse(tx, till, order) {
    const { userId } = order;
    const own = await lockSubscription(tx, userId);
    if (!own) return;
    await stopRenewing(tx, till, own);
    const accessEnds = shiftByTerm(own.accessEnds, -termsOf(order).months);
    await changeSubscription(tx, userId, { accessEnds, graceEnds: null });
  },
};
