import type { User } from '@houselights/contracts/accounts';
import { PLANS, type Plan, type PlanStatus, type Renewal } from '@houselights/contracts/plans';
import { and, eq, gt, isNotNull, ne, or, sql, type SQL } from 'drizzle-orm';
import type { Db, Tx } from '../../platform/platform';
import { dueAt, giftOf, keptPrice, runsUntil } from './dates';
import { subscriptions, type SubscriptionRow } from './tables';

type SubscriptionFields = Pick<
  User,
  'subscriptionDateEnd' | 'subscriptionTypeId' | 'subscriptionCanceled' | 'subscriptionPeriod'
>;

const runningFor = (userId: string, now: Date): SQL | undefined =>
  and(
    eq(subscriptions.userId, userId),
    or(gt(subscriptions.accessEnds, now), gt(subscriptions.graceEnds, now)),
  );

/** `isSubscribed`, as a condition inside another query. */
export function subscribed(userId: string | SQL, now: Date | SQL): SQL {
  const at = now instanceof Date ? now.toISOString() : now;
  return sql`exists (select from subscriptions where user_id = ${userId} and greatest(access_ends, grace_ends) > ${at})`;
}

/** Whether paid time or a grace is left, cancelled or not. */
export async function isSubscribed(db: Db, userId: string, now: Date): Promise<boolean> {
  return (await db.$count(subscriptions, runningFor(userId, now))) > 0;
}

export async function subscriptionFields(
  db: Db,
  userId: string,
  now: Date,
): Promise<SubscriptionFields> {
  const { dateEnd, subscriptionType, period, canceled } = await planStatus(db, userId, now);
  return {
    subscriptionDateEnd: dateEnd,
    subscriptionTypeId: subscriptionType?._id ?? null,
    subscriptionPeriod: period,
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

function renewalOf(plan: SubscriptionRow): Renewal | null {
  const { period, renewsBy: method, renewalFailed, priceOutage } = plan;
  if (!method) return null;
  const cause = method === 'card' ? 'card' : priceOutage ? 'price' : 'balance';
  return { period, method, at: dueAt(plan).toISOString(), problem: renewalFailed ? cause : null };
}

export async function planStatus(db: Db, userId: string, now: Date): Promise<PlanStatus> {
  const [stored] = await db.select().from(subscriptions).where(eq(subscriptions.userId, userId));
  const running = stored && runsUntil(stored) > now ? stored : undefined;
  const kept = running && keptPrice(running, now);
  const gift = running ? giftOf(running, now) : null;
  const period = gift ?? running?.period ?? null;
  const overdue = running !== undefined && running.accessEnds <= now;
  return {
    dateEnd: running ? (overdue ? runsUntil(running) : running.accessEnds).toISOString() : null,
    subscriptionType:
      period && !running?.canceled ? { _id: PLANS[period]._id, title: period } : null,
    canceled: running?.canceled ?? false,
    period,
    renewsBy: running?.renewsBy ?? null,
    renewalFailed: running?.renewalFailed ?? false,
    renewal: running ? renewalOf(running) : null,
    gift: gift !== null,
    overdue,
    ...(kept && { kept: { ...kept, period: running.period } }),
    ...(running?.trialEnds && running.trialEnds > now && { trial: true }),
    ...(!stored && { newcomer: true }),
  };
}

/** Those whose plan renews, and those of them who keep another price or term than it has now. */
export async function countMembers(
  db: Db,
  { period, priceCents, months }: Plan,
): Promise<{ members: number; onEarlierTerms: number }> {
  const renewing = and(eq(subscriptions.period, period), isNotNull(subscriptions.renewsBy));
  const earlier = or(ne(subscriptions.priceCents, priceCents), ne(subscriptions.months, months));
  return {
    members: await db.$count(subscriptions, renewing),
    onEarlierTerms: await db.$count(subscriptions, and(renewing, earlier)),
  };
}
