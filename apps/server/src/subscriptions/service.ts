import type { User } from '@houselights/contracts/accounts';
import { PLANS } from '@houselights/contracts/plans';
import { and, eq, gt, sql, type SQL } from 'drizzle-orm';
import { refuse } from '../http';
import type { Db, Tx } from '../platform';
import { subscriptions } from './tables';

type SubscriptionFields = Pick<
  User,
  'subscriptionDateEnd' | 'subscriptionTypeId' | 'subscriptionCanceled' | 'subscriptionPeriod'
>;

const runningFor = (userId: string, now: Date): SQL | undefined =>
  and(eq(subscriptions.userId, userId), gt(subscriptions.accessEnds, now));

/** `isSubscribed`, as a condition inside another query. */
export function subscribed(userId: string, now: Date): SQL {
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
  const [running] = await db.select().from(subscriptions).where(runningFor(userId, now));
  const plan = running && !running.canceled ? PLANS[running.period] : undefined;
  return {
    subscriptionDateEnd: running?.accessEnds.toISOString() ?? null,
    subscriptionTypeId: plan?._id ?? null,
    subscriptionPeriod: plan?.period ?? null,
    subscriptionCanceled: running?.canceled ?? false,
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

/** Stops renewals, and gives the instant at which access ends. */
export async function cancelSubscription(tx: Tx, userId: string, now: Date): Promise<Date> {
  const [cancelled] = await tx
    .update(subscriptions)
    .set({ canceled: true })
    .where(and(runningFor(userId, now), eq(subscriptions.canceled, false)))
    .returning();
  if (!cancelled) throw refuse.conflict("You don't have active subscription");
  return cancelled.accessEnds;
}
