import type { PlanPeriod } from '@houselights/contracts/plans';
import { refuse } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import {
  changeSubscription,
  endOfNextTerm,
  lockSubscription,
  NOT_RENEWING,
  setSubscription,
  shiftByTerm,
  type SubscriptionRow,
} from '../../catalogue/subscriptions';
import { cardCancellations, type Till } from './services';
import type { OrderRow } from './tables';

export async function endCardSubscription(
  tx: Tx,
  { jobs }: Till,
  subscriptionId: string | null | undefined,
): Promise<void> {
  if (subscriptionId) await jobs.enqueue(tx, cardCancellations, { subscriptionId });
}

export async function stopRenewing(tx: Tx, till: Till, plan: SubscriptionRow): Promise<void> {
  await endCardSubscription(tx, till, plan.cardSubscriptionId);
  await changeSubscription(tx, plan.userId, { ...NOT_RENEWING, canceled: true });
}

export async function stopPlan(tx: Tx, till: Till, userId: string): Promise<void> {
  const plan = await lockSubscription(tx, userId);
  if (plan) await stopRenewing(tx, till, plan);
}

/** Refuses the plan that the user is on already, as a second tab would send it. */
export async function requirePlanChange(
  tx: Tx,
  { now }: Till,
  { userId, period, method }: Pick<OrderRow, 'userId' | 'period' | 'method'>,
): Promise<void> {
  const plan = await lockSubscription(tx, userId);
  if (
    plan?.period === period &&
    plan.renewsBy === method &&
    plan.accessEnds > now() &&
    !plan.renewalFailed
  ) {
    throw refuse.conflict('You are already on this plan.');
  }
}

/** Makes the order's plan the one that renews, and adds its term unless that is still to be paid. */
export async function deliverPlan(tx: Tx, till: Till, order: OrderRow): Promise<void> {
  const { userId, cardSubscriptionId } = order;
  const period = order.period as PlanPeriod;
  const plan = await lockSubscription(tx, userId);
  if (plan?.cardSubscriptionId !== cardSubscriptionId)
    await endCardSubscription(tx, till, plan?.cardSubscriptionId);
  await setSubscription(tx, {
    ...NOT_RENEWING,
    userId,
    period,
    cardSubscriptionId,
    renewsBy: order.method === 'card' ? 'card' : 'tokens',
    accessEnds: order.startsAt && plan ? plan.accessEnds : endOfNextTerm(plan, period, till.now()),
    graceFrom: null,
  });
}

/** Takes a refunded term off the end, and renews no more. */
export async function revokePlan(tx: Tx, till: Till, order: OrderRow): Promise<void> {
  const plan = await lockSubscription(tx, order.userId);
  if (!plan) return;
  await stopRenewing(tx, till, plan);
  const accessEnds = shiftByTerm(plan.graceFrom ?? plan.accessEnds, order.period as PlanPeriod, -1);
  await changeSubscription(tx, order.userId, { accessEnds, graceFrom: null });
}
