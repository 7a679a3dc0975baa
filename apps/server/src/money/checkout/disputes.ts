import { phrase } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { and, eq, gt } from 'drizzle-orm';
import { findUser } from '../../accounts/users';
import { refuse, Refused } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import { kindOf } from './kinds';
import { orderLinesOf } from './lines';
import { lockOrder } from './locks';
import { mailUser, refundLetter, valuesOf } from './mails';
import { livingId, updateOrder } from './orders';
import { postReinstatement } from './postings';
import { sendBackToCard } from './refunds';
import type { Till } from './services';
import { cardReturns, orders, type NewOrder, type OrderRow } from './tables';

async function restoreGoods(tx: Tx, till: Till, order: OrderRow): Promise<Partial<NewOrder>> {
  if (order.status !== 'refunded') return {};
  if (await findUser(tx, order.userId))
    return {
      status: 'paid',
      ...(await kindOf(order).restore?.(tx, till, order, await orderLinesOf(tx, order.id))),
    };
  // Its tokens were taken back, and no wallet is left to put them in.
  if (order.tokenUnits) throw refuse.conflict(phrase('The account was deleted.'));
  return { status: 'paid' };
}

async function restore(tx: Tx, till: Till, order: OrderRow, refunded: bigint): Promise<void> {
  const restored = await updateOrder(tx, order, {
    ...(await restoreGoods(tx, till, order)),
    ...(!(await livingId(tx, order.payeeId)) && { payeeId: null, payeeAmount: 0n }),
    refundedAmount: refunded,
    reinstatements: order.reinstatements + 1,
  });
  const { refundedAmount, reinstatements } = order;
  await postReinstatement(
    tx,
    { ...restored, refundedAmount, reinstatements },
    refunded,
    till.now(),
  );
  const { page } = kindOf(order).describe;

  await mailUser(tx, till, order.userId, () =>
    mails.paymentStands({ ...valuesOf(order, refundedAmount - refunded), page }, till.site),
  );
}

/**
 * A dispute has been won, and only `cents` of the payment stay refunded. If it had been lost before,
 * the money and the goods go back where they were. Where the goods cannot, the buyer is refunded.
 */
export async function reinstate(
  tx: Tx,
  till: Till,
  paymentId: string,
  cents: number,
): Promise<void> {
  const [overturned] = await tx
    .update(cardReturns)
    .set({ cents })
    .where(and(eq(cardReturns.paymentId, paymentId), gt(cardReturns.cents, cents)))
    .returning();
  const [found] = await tx.select().from(orders).where(eq(orders.cardPaymentId, paymentId));
  if (!found) return;
  const order = await lockOrder(tx, found);
  if (order.refundedAmount <= BigInt(cents)) return;
  // Stripe sends no refund while a payment is disputed.
  if (order.refundOwed || !order.delivered) return sendBackToCard(tx, till, order);
  if (!overturned) return;
  try {
    await tx.transaction((attempt) => restore(attempt, till, order, BigInt(cents)));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const reason = { why: 'notRestored', problem: error.words } as const;
    await sendBackToCard(tx, till, order);
    await mailUser(tx, till, order.userId, () =>
      refundLetter(till, order, order.amount - BigInt(cents), reason),
    );
  }
}
