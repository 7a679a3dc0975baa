import type { User } from '@houselights/contracts/accounts';
import { PLANS, type PlanStatus } from '@houselights/contracts/plans';
import { and, eq, gt, sql, type SQL } from 'drizzle-orm';
import type { Db, Tx } from '../../platform/platform';
import { subscriptions } from './tables';

type SubscriptionFields = Pick<
  User,
  'subscriptionDateEnd' | 'subscriptionTypeId' | 'subscriptionCanceled' | 'subscriptionPeriod'
>;

const runningFor = (userId: string, now: Date): SQL | undefined =>
  and(eq(subscriptions.userId, userId), gt(subscriptions.accessEnds, now));

/** `isSubscribed`, as a condition inside another query. */
export function subscribed(userId: string | SQL, now: Date): SQL {
  return sql`exists (select from subscriptions where user_id = ${userId} and access_ends > ${now.toISOString()})`;
}

/** Whether paid time is left, cancelled or not. */
export async function isSubscribed(db: Db, userId: string, now: Date): Promise<boolean> {
  return (await db.$count(subscriptions, runningFor(userId, now))) > 0;
}

export async function subscriptionFields(
  db: Db,
  userId: string,
  now: Date,
): Promise<SubscriptionFields> {
  const { dateEnd, subscriptionType, canceled } = await planStatus(db, userId, now);
  return {
    subscriptionDateEnd: dateEnd,
    subscriptionTypeId: subscriptionType?._id ?? null,
    subscriptionPeriod: subscriptionType?.title ?? null,
    subscriptionCanceled: canceled,
  };
}

export async function setSubscription(
  tx: Tx,
  subscription: typeof subscriptions.$inferInsert,
): Promise<void> {
  const set = { canceled: false, ...subscription };
  await tx
    .insert(subscriptions)
    .values(set)
    .onConflictDoUpdate({ target: subscriptions.userId, set });
}

export async function planStatus(db: Db, userId: string, now: Date): Promise<PlanStatus> {
  const [running] = await db.select().from(subscriptions).where(runningFor(userId, now));
  const plan = running && !running.canceled && PLANS[running.period];
  return {
    dateEnd: running?.accessEnds.toISOString() ?? null,
    subscriptionType: plan ? { _id: plan._id, title: plan.period } : null,
    canceled: running?.canceled ?? false,
    period: running?.period ?? null,
    renewsBy: running?.renewsBy ?? null,
    renewalFailed: running?.renewalFailed ?? false,
  };
}
