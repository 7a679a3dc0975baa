import { phrase } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { CARD_WAIT_MAX_DAYS, PLANS, type PlanPeriod } from '@houselights/contracts/plans';
import { addHours } from 'date-fns/addHours';
import { clamp } from 'date-fns/clamp';
import { max } from 'date-fns/max';
import { eq } from 'drizzle-orm';
import {
  changeSubscription,
  dueAt,
  graceAfter,
  grantPlan,
  lockSubscription,
  NOT_RENEWING,
  runsUntil,
  setSubscription,
  shiftByTerm,
  subscriptions,
  type SubscriptionRow,
} from '../../../catalogue/subscriptions';
import { refuse } from '../../../platform/http';
import { endCardSubscription, stopRenewing } from '../plans';
import { usualMethods } from '../services';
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

/** Where the paid time ends once this order is fulfilled, and when the next payment is taken. */
function datesAfter(
  own: SubscriptionRow | undefined,
  { method, period, startsAt, cardSubscriptionId, createdAt }: OrderRow,
  now: Date,
): { accessEnds: Date; billsAt: Date } {
  const byCard = method === 'card';
  const termAfter = (from: Date): Date => shiftByTerm(from, period as PlanPeriod);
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

  letter: (_till, { period, method, startsAt }) =>
    startsAt &&
    mails.planChanged({
      name: PLANS[period as PlanPeriod].name,
      byCard: method === 'card',
      startsAt: startsAt.toISOString(),
    }),

  async quote(till, userId, { period }) {
    const [own] = await till.db
      .select()
      .from(subscriptions)
      .where(eq(subscriptions.userId, userId));
    const startsAt = firstChargeAt(own, till.now());
    return {
      order: { kind: 'plan', title: TITLES.plan(period), period, startsAt },
      price: { cents: PLANS[period].priceCents },
      methods: usualMethods(till),
      operatorSharePercent: 100,
    };
  },

  /** Refuses what a second tab would send, and terms that the plan has outgrown. A card may replace a card. */
  async admit(tx, { now }, { userId, period, method, startsAt, createdAt }) {
    const own = await lockSubscription(tx, userId);
    if (!own) return;
    const paidUp = own.renewsBy !== null && own.accessEnds > now();
    const same = own.period === period && own.renewsBy === method;
    if (same && dueAt(own) > now() && !(method === 'card' && startsAt))
      throw refuse.conflict(phrase('You are already on this plan.'));
    if (paidUp && !startsAt)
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
    await setSubscription(tx, {
      ...NOT_RENEWING,
      userId,
      cardSubscriptionId,
      accessEnds,
      billsAt,
      period: order.period as PlanPeriod,
      renewsBy: order.method === 'card' ? 'card' : 'tokens',
      graceEnds: graceAfter(max([accessEnds, billsAt])),
    });
    return {};
  },

  /** The term comes back as a gift would, since the card's subscription has been ended. */
  async restore(tx, { now }, { userId, period }) {
    await grantPlan(tx, userId, period as PlanPeriod, now());
    return {};
  },

  /** Takes a refunded term off the end, and renews no more. */
  async reverse(tx, till, { userId, period }) {
    const own = await lockSubscription(tx, userId);
    if (!own) return;
    await stopRenewing(tx, till, own);
    const accessEnds = shiftByTerm(own.accessEnds, period as PlanPeriod, -1);
    await changeSubscription(tx, userId, { accessEnds, graceEnds: null });
  },
};
