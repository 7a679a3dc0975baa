import { PLANS, type PlanPeriod } from '@houselights/contracts/plans';
import { eq } from 'drizzle-orm';
import {
  changeSubscription,
  endOfNextTerm,
  lockSubscription,
  NOT_RENEWING,
  setSubscription,
  shiftByTerm,
  subscriptions,
} from '../../../catalogue/subscriptions';
import { refuse } from '../../../platform/http';
import { changeLetter, PLAN_PAGE } from '../planLetters';
import { endCardSubscription, stopRenewing } from '../plans';
import { usualMethods } from '../services';
import type { OrderKind, SubjectOf } from './kind';

const HOUR_MS = 3_600_000;
/** Stripe puts off a first charge by no less than 48 hours and no more than two years. */
const DEFERRAL = { minMs: 50 * HOUR_MS, maxMs: 700 * 24 * HOUR_MS };

/** One term of a plan, or a change of plan. */
export const plan: OrderKind<SubjectOf<'plan'>> = {
  describe: { statement: 'subscription', page: PLAN_PAGE },

  letter: (_till, { title, startsAt }) => startsAt && changeLetter(title, startsAt),

  async quote(till, userId, { period }) {
    const [own] = await till.db
      .select()
      .from(subscriptions)
      .where(eq(subscriptions.userId, userId));
    const nowMs = till.now().getTime();
    const leftMs = own && !own.graceFrom ? own.accessEnds.getTime() - nowMs : 0;
    const startsAt =
      leftMs < DEFERRAL.minMs ? null : new Date(nowMs + Math.min(leftMs, DEFERRAL.maxMs));
    return {
      order: { kind: 'plan', title: `${PLANS[period].name} plan`, period, startsAt },
      price: { cents: PLANS[period].priceCents },
      methods: usualMethods(till),
      operatorSharePercent: 100,
    };
  },

  /** Refuses the plan that the user is on already, as a second tab would send it. */
  async admit(tx, { now }, { userId, period, method }) {
    const own = await lockSubscription(tx, userId);
    if (
      own?.period === period &&
      own.renewsBy === method &&
      own.accessEnds > now() &&
      !own.renewalFailed
    ) {
      throw refuse.conflict('You are already on this plan.');
    }
  },

  /** Makes the order's plan the one that renews, and adds its term unless that is still to be paid. */
  async fulfil(tx, till, order) {
    const { userId, cardSubscriptionId } = order;
    const period = order.period as PlanPeriod;
    const own = await lockSubscription(tx, userId);
    if (own?.cardSubscriptionId !== cardSubscriptionId)
      await endCardSubscription(tx, till, own?.cardSubscriptionId);
    await setSubscription(tx, {
      ...NOT_RENEWING,
      userId,
      period,
      cardSubscriptionId,
      renewsBy: order.method === 'card' ? 'card' : 'tokens',
      accessEnds: order.startsAt && own ? own.accessEnds : endOfNextTerm(own, period, till.now()),
      graceFrom: null,
    });
    return {};
  },

  /** Takes a refunded term off the end, and renews no more. */
  async reverse(tx, till, { userId, period }) {
    const own = await lockSubscription(tx, userId);
    if (!own) return;
    await stopRenewing(tx, till, own);
    const accessEnds = shiftByTerm(own.graceFrom ?? own.accessEnds, period as PlanPeriod, -1);
    await changeSubscription(tx, userId, { accessEnds, graceFrom: null });
  },
};
