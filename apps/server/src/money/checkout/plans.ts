import {
  changeSubscription,
  lockSubscription,
  NOT_RENEWING,
  type SubscriptionRow,
} from '../../catalogue/subscriptions';
import type { Tx } from '../../platform/platform';
import { cardCancellations, type Till } from './services';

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
