import { ErrorCode } from '@houselights/contracts/api';
import { mails } from '@houselights/contracts/mails';
import { tokenUnitsForCents } from '@houselights/contracts/money';
import { planOf } from '@houselights/contracts/plans';
import { min } from 'date-fns/min';
import { and, eq, gt, isNotNull, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import { isSandboxId, sandboxId } from '../cards';
import { Refused } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import {
  changeSubscription,
  dueAt,
  GRACE_HOURS,
  graceAfter,
  runsUntil,
  subscriptions,
  type SubscriptionRow,
} from '../../catalogue/subscriptions';
import { lockUser } from '../../accounts/users';
import { balancesOf } from '../ledger';
import { fulfil } from './fulfil';
import { mailUser, notRenewedLetter } from './mails';
import { stopRenewing } from './plans';
import { agreementOf, insertRenewal } from './renewalOrders';
import { freshPrice, type Till } from './services';
import type { NewOrder } from './tables';

const HOUR_MS = 3_600_000;
/** A low balance is pointed out this long before it is needed. */
const WARN_AHEAD_MS = 24 * HOUR_MS;
/** The grace of a plan that the site itself could not price. */
const OUTAGE_GRACE_HOURS = 7 * 24;

const after = (instant: Date, ms: number): Date => new Date(instant.getTime() + ms);

const needsLook = (now: Date): SQL | undefined =>
  and(
    isNotNull(subscriptions.renewsBy),
    sql`coalesce(${subscriptions.billsAt}, ${subscriptions.accessEnds}) <= ${after(now, WARN_AHEAD_MS).toISOString()}`,
    or(isNull(subscriptions.nextAttemptAt), lte(subscriptions.nextAttemptAt, now)),
  );

async function charge(
  tx: Tx,
  till: Till,
  plan: SubscriptionRow,
  payment: Pick<NewOrder, 'method' | 'amount' | 'cardPaymentId'>,
): Promise<void> {
  const order = await insertRenewal(tx, till, await agreementOf(tx, plan), {
    ...payment,
    cardSubscriptionId: plan.cardSubscriptionId,
    key: `renewal:${crypto.randomUUID()}`,
  });
  await fulfil(tx, till, order);
}

/** Keeps what has changed of a plan that could not be paid, and tries again in an hour. */
async function putOff(
  tx: Tx,
  till: Till,
  plan: SubscriptionRow,
  news: Partial<SubscriptionRow> | null,
): Promise<void> {
  const unpaid = { ...plan, ...news, renewalFailed: true };
  const nextAttemptAt = min([runsUntil(unpaid), after(till.now(), HOUR_MS)]);
  await changeSubscription(tx, plan.userId, { ...unpaid, nextAttemptAt });
  if (news) await mailUser(tx, till, plan.userId, () => notRenewedLetter(till, unpaid));
}

async function renewFromBalance(
  tx: Tx,
  till: Till,
  plan: SubscriptionRow,
  tokenUsd: number | null,
): Promise<void> {
  const { cents } = await agreementOf(tx, plan);
  const amount = tokenUsd && tokenUnitsForCents(cents, tokenUsd);
  if (dueAt(plan) > till.now()) {
    if (amount && (await balancesOf(tx, plan.userId)).token < amount)
      await mailUser(tx, till, plan.userId, () =>
        mails.planNeedsTopUp({ period: plan.period, dueAt: dueAt(plan).toISOString() }, till.site),
      );
    return changeSubscription(tx, plan.userId, { nextAttemptAt: dueAt(plan) });
  }
  if (!amount) {
    // Only the first outage is news, or a price that comes and goes would send a mail each time.
    const graceEnds = graceAfter(dueAt(plan), OUTAGE_GRACE_HOURS);
    const news = graceEnds > runsUntil(plan) ? { graceEnds, priceOutage: true } : null;
    return putOff(tx, till, plan, news);
  }
  try {
    await tx.transaction((attempt) => charge(attempt, till, plan, { method: 'tokens', amount }));
  } catch (error) {
    if (!(error instanceof Refused) || error.errorCode !== ErrorCode.notEnoughFunds) throw error;
    const known = plan.renewalFailed && !plan.priceOutage;
    await putOff(tx, till, plan, known ? null : { priceOutage: false });
  }
}

/** Stripe renews by itself and tells us, so its plans only wait here. The sandbox has no clock of its own. */
async function renewByCard(tx: Tx, till: Till, plan: SubscriptionRow): Promise<void> {
  const pretend = till.cards?.kind === 'sandbox' && isSandboxId(plan.cardSubscriptionId ?? '');
  const nextAttemptAt = pretend ? dueAt(plan) : runsUntil(plan);
  if (nextAttemptAt > till.now()) return changeSubscription(tx, plan.userId, { nextAttemptAt });
  await charge(tx, till, plan, {
    method: 'card',
    amount: BigInt((await agreementOf(tx, plan)).cents),
    cardPaymentId: sandboxId(crypto.randomUUID()),
  });
}

async function attend(tx: Tx, till: Till, userId: string, tokenUsd: number | null): Promise<void> {
  await lockUser(tx, userId);
  const [plan] = await tx
    .select()
    .from(subscriptions)
    .where(and(eq(subscriptions.userId, userId), needsLook(till.now())))
    .for('update');
  if (!plan) return;
  // Its owner has seen it end, so it is not charged, whatever has become possible since.
  if (runsUntil(plan) <= till.now()) {
    await stopRenewing(tx, till, plan);
    return mailUser(tx, till, userId, () => mails.planEnded(plan, till.site));
  }
  // Before it is due, a plan is looked at only once.
  if (plan.trialEnds && dueAt(plan) > till.now()) {
    const { months, cents } = await agreementOf(tx, plan);
    const { name } = planOf(till.site, plan.period);
    const endsAt = dueAt(plan).toISOString();
    await mailUser(tx, till, userId, () => mails.trialEnding({ name, months, cents, endsAt }));
  }
  if (plan.renewsBy === 'card') return renewByCard(tx, till, plan);
  return renewFromBalance(tx, till, plan, tokenUsd);
}

/** Plans stored without a grace get one while they run. One that has ended must not come back. */
async function giveMissingGrace({ db, now }: Till): Promise<void> {
  const { accessEnds, graceEnds, renewsBy } = subscriptions;
  await db
    .update(subscriptions)
    .set({ graceEnds: sql`${accessEnds} + make_interval(hours => ${GRACE_HOURS})` })
    .where(and(isNotNull(renewsBy), isNull(graceEnds), gt(accessEnds, now())));
}

/** Any number of workers may run this at once: each plan is looked at again under its lock. */
export async function renewPlans(till: Till): Promise<void> {
  const { db, log, now } = till;
  await giveMissingGrace(till);
  for (const { userId } of await db.select().from(subscriptions).where(needsLook(now()))) {
    const tokenUsd = await freshPrice(till, 'token');
    await db
      .transaction((tx) => attend(tx, till, userId, tokenUsd))
      .catch((err: unknown) => log.error({ err, userId }, 'A plan could not be renewed'));
  }
}
