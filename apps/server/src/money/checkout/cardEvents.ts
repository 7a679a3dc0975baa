import { phrase, say, type Phrase } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { and, eq, sql } from 'drizzle-orm';
import type { CardEvent } from '../cards';
import { refuse, Refused } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import { lockSubscription, subscriptions } from '../../catalogue/subscriptions';
import { findUser } from '../../accounts/users';
import { withProblem } from '../../platform/languages';
import { awaitDebit } from './debits';
import { reinstate } from './disputes';
import { fulfil } from './fulfil';
import { kindOf } from './kinds';
import { insertLines, plainLine, sharedLinesOf } from './lines';
import { lockOrder } from './locks';
import { mailUser, notRenewedLetter, valuesOf } from './mails';
import { findByKey, findOrder, updateOrder } from './orders';
import { cardPlanEnded, endCardSubscription, followCardDates } from './plans';
import { postPayment, stateOrder } from './postings';
import { refund, reverse } from './refunds';
import { agreedIn, insertRenewal } from './renewalOrders';
import type { Till } from './services';
import { lockForSale } from './stock';
import { cardReturns, orderLines, orders, type OrderRow } from './tables';

type EventOf<T> = Extract<CardEvent, { type: T }>;

/** Notes what has gone back of a payment, and gives the most that is known. Its news then takes turns. */
async function noteReturned(tx: Tx, paymentId: string | null, cents: number): Promise<bigint> {
  if (!paymentId) return 0n;
  const [row] = await tx
    .insert(cardReturns)
    .values({ paymentId, cents })
    .onConflictDoUpdate({
      target: cardReturns.paymentId,
      set: { cents: sql`greatest(${cardReturns.cents}, excluded.cents)` },
    })
    .returning();
  return BigInt(row?.cents ?? 0);
}

async function dropHold(tx: Tx, till: Till, order: OrderRow): Promise<void> {
  await kindOf(order).release?.(tx, till, order);
}

/** Closes a locked order that is still unpaid. If its payment comes after all, it is honoured or refunded. */
export async function failOrder(
  tx: Tx,
  till: Till,
  order: OrderRow,
  problem: Phrase,
): Promise<void> {
  if (order.status !== 'pending') return;
  await dropHold(tx, till, order);
  await stateOrder(
    tx,
    await updateOrder(tx, order, { status: 'failed', ...withProblem(problem) }),
    'failed',
  );
  if (order.settlingAt)
    await mailUser(tx, till, order.userId, () =>
      mails.debitFailed({ ...valuesOf(order), problem: say(problem) }),
    );
}

/** The card has been charged, so the order is either fulfilled or refunded unasked. */
async function honour(
  tx: Tx,
  till: Till,
  order: OrderRow,
  cents: number,
  check: (tx: Tx) => Promise<void>,
): Promise<OrderRow | null> {
  try {
    return await tx.transaction(async (attempt) => {
      if (BigInt(cents) !== order.amount)
        throw refuse.conflict(phrase('The amount paid was not the price.'));
      if (!(await findUser(attempt, order.userId)))
        throw refuse.conflict(phrase('The account was deleted.'));
      await check(attempt);
      return fulfil(attempt, till, order);
    });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const problem = phrase('{problem} Your payment has been refunded.', { problem: error.words });
    await dropHold(tx, till, order);
    const nobodys = { payeeId: null, payeeAmount: 0n, tokenUnits: null };
    const status = cents > 0 ? 'paid' : 'failed';
    const kept = await updateOrder(tx, order, {
      ...nobodys,
      status,
      amount: BigInt(cents),
      ...withProblem(cents > 0 ? problem : error.words),
    });
    // Nothing was sold, so nobody earns and no tax is due.
    await tx.delete(orderLines).where(eq(orderLines.orderId, kept.id));
    await insertLines(tx, kept.id, [{ ...plainLine(kept), goods: 'untaxed' }]);
    await stateOrder(tx, kept, 'completed');
    await postPayment(tx, kept, await sharedLinesOf(tx, kept.id), till.now());
    if (cents > 0) await refund(tx, till, kept, { why: 'notDelivered', problem: error.words });
    await endCardSubscription(tx, till, order.cardSubscriptionId);
    return null;
  }
}

async function paid(tx: Tx, till: Till, event: EventOf<'paid'>): Promise<void> {
  const found = await findOrder(tx, event.orderId);
  if (found?.method !== 'card') return;
  const returned = await noteReturned(tx, event.paymentId, 0);
  const open = await lockOrder(tx, found, lockForSale);
  const settled = open.cardSubscriptionId !== null || !['pending', 'failed'].includes(open.status);
  if (settled) return;
  const charged = await updateOrder(tx, open, {
    cardPaymentId: event.paymentId,
    cardSubscriptionId: event.subscriptionId,
  });
  const order = await honour(tx, till, charged, event.cents, async (attempt) => {
    await kindOf(charged).admit?.(attempt, till, charged);
  });
  if (order) await reverse(tx, till, order, returned);
}

async function renewed(tx: Tx, till: Till, event: EventOf<'renewed'>): Promise<void> {
  const first = await findOrder(tx, event.orderId);
  if (!first?.period) return;
  const returned = await noteReturned(tx, event.paymentId, 0);
  const { userId } = await lockOrder(tx, first);
  const key = `invoice:${event.invoiceId}`;
  if (await findByKey(tx, userId, key)) return;
  const card = { cardPaymentId: event.paymentId, cardSubscriptionId: event.subscriptionId };
  const charged = await insertRenewal(tx, till, agreedIn(first), {
    ...card,
    key,
    method: 'card',
    amount: BigInt(event.cents),
  });
  const order = await honour(tx, till, charged, event.cents, async (attempt) => {
    const plan = await lockSubscription(attempt, userId);
    if (plan?.cardSubscriptionId !== event.subscriptionId)
      throw refuse.conflict(phrase('This plan had been cancelled or changed.'));
  });
  if (!order) return;
  if (event.paidThrough) await followCardDates(tx, userId, event.paidThrough);
  await reverse(tx, till, order, returned);
}

export async function applyCardEvent(tx: Tx, till: Till, event: CardEvent): Promise<void> {
  switch (event.type) {
    case 'paid':
      return paid(tx, till, event);
    case 'renewed':
      return renewed(tx, till, event);
    case 'settling': {
      const order = await findOrder(tx, event.orderId);
      return order && awaitDebit(tx, till, await lockOrder(tx, order));
    }
    case 'failed': {
      const found = await findOrder(tx, event.orderId);
      if (!found) return;
      const order = await lockOrder(tx, found);
      await failOrder(tx, till, order, event.problem);
      // Stripe keeps a subscription whose first debit has failed, and would bill its next term.
      if (!order.cardSubscriptionId) await endCardSubscription(tx, till, event.subscriptionId);
      return;
    }
    case 'disputeWon':
      return reinstate(tx, till, event.paymentId, event.cents);
    case 'returned': {
      const total = await noteReturned(tx, event.paymentId, event.cents);
      const [order] = await tx
        .select()
        .from(orders)
        .where(eq(orders.cardPaymentId, event.paymentId));
      return order && reverse(tx, till, await lockOrder(tx, order), total);
    }
    case 'alert':
      if (event.alert)
        till.log.warn(
          { paymentId: event.paymentId, alert: event.alert },
          'A card payment needs attention',
        );
      return void (await tx
        .update(orders)
        .set({ cardAlert: event.alert })
        .where(eq(orders.cardPaymentId, event.paymentId)));
    case 'renewalFailed': {
      const unwarned = and(
        eq(subscriptions.cardSubscriptionId, event.subscriptionId),
        eq(subscriptions.renewalFailed, false),
      );
      const [plan] = await tx
        .update(subscriptions)
        .set({ renewalFailed: true })
        .where(unwarned)
        .returning();
      return plan && mailUser(tx, till, plan.userId, () => notRenewedLetter(till, plan));
    }
    case 'subscriptionEnded':
      return cardPlanEnded(tx, till, event.subscriptionId);
  }
}

export async function applyCardEvents(till: Till, events: CardEvent[]): Promise<void> {
  for (const event of events) {
    const apply = (): Promise<void> => till.db.transaction((tx) => applyCardEvent(tx, till, event));
    const order = 'orderId' in event ? await findOrder(till.db, event.orderId) : undefined;
    await (order?.itemId ? till.cardNews.run(apply, order.itemId) : apply());
  }
}

/** Asks the processor about an unpaid order, as the buyer's return and a lost webhook both need. */
export async function askProcessor(till: Till, order: OrderRow): Promise<void> {
  if (order.status !== 'pending' || !order.cardSessionId || !till.cards) return;
  const events = await till.cards.read(order.cardSessionId).catch((err: unknown) => {
    till.log.warn({ err }, 'The card processor could not be read');
    return [];
  });
  await applyCardEvents(till, events);
}
