import { PLANS, type PlanPeriod } from '@houselights/contracts/plans';
import { max } from 'date-fns/max';
import { eq } from 'drizzle-orm';
import {
  cancelled,
  changeSubscription,
  lockSubscription,
  graceAfter,
  subscriptions,
  type SubscriptionRow,
} from '../../catalogue/subscriptions';
import type { Tx } from '../../platform/platform';
import { cancelledLetter, mailUser } from './mails';
import { cardCancellations, type Till } from './services';
import type { OrderRow } from './tables';

/** An order that names none is from when every site had the same plans. */
export function termsOf({ period, planTerms }: OrderRow): NonNullable<OrderRow['planTerms']> {
  const { priceCents, months } = PLANS[period as PlanPeriod];
  return planTerms ?? { priceCents, months };
}

export async function endCardSubscription(
  tx: Tx,
  { jobs }: Till,
  subscriptionId: string | null | undefined,
): Promise<void> {
  if (subscriptionId) await jobs.enqueue(tx, cardCancellations, { subscriptionId });
}

export async function stopRenewing(tx: Tx, till: Till, plan: SubscriptionRow): Promise<void> {
  await endCardSubscription(tx, till, plan.cardSubscriptionId);
  await changeSubscription(tx, plan.userId, cancelled(plan, till.now()));
}

export async function stopPlan(tx: Tx, till: Till, userId: string): Promise<void> {
  const plan = await lockSubscription(tx, userId);
  if (plan) await stopRenewing(tx, till, plan);
}

/** Stripe keeps to the 31st where our months have fallen back to the 28th. */
export async function followCardDates(tx: Tx, userId: string, paidThrough: Date): Promise<void> {
  const plan = await lockSubscription(tx, userId);
  if (!plan) return;
  const accessEnds = max([plan.accessEnds, paidThrough]);
  await changeSubscription(tx, userId, {
    accessEnds,
    billsAt: max([plan.billsAt ?? paidThrough, paidThrough]),
    graceEnds: graceAfter(accessEnds),
  });
}

/** The processor has ended a subscription by itself. */
export async function cardPlanEnded(tx: Tx, till: Till, subscriptionId: string): Promise<void> {
  const [plan] = await tx
    .select()
    .from(subscriptions)
    .where(eq(subscriptions.cardSubscriptionId, subscriptionId))
    .for('update');
  if (!plan) return;
  const stopped = cancelled(plan, till.now());
  await changeSubscription(tx, plan.userId, stopped);
  await mailUser(tx, till, plan.userId, () => cancelledLetter(till, stopped));
}
