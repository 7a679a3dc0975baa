import { phrase } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { sumOf } from '@houselights/contracts/shares';
import { and, eq, gt, inArray } from 'drizzle-orm';
import { findUser } from '../../accounts/users';
import { refuse, Refused } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import { kindOf } from './kinds';
import { putInEscrow, sharedLinesOf } from './lines';
import { lockOrder } from './locks';
import { mailUser, refundLetter, valuesOf } from './mails';
import { updateOrder } from './orders';
import { countRefunded, lastRefundOf, movedLines, partsToRestore } from './parts';
import { postReinstatement, refundRef } from './postings';
import { sendBackToCard } from './refunds';
import { cardRefunds, type Till } from './services';
import {
  cardReturns,
  orderLines,
  orders,
  type LineRow,
  type NewOrder,
  type OrderRow,
} from './tables';

async function restoreGoods(
  tx: Tx,
  till: Till,
  order: OrderRow,
  lines: LineRow[],
): Promise<Partial<NewOrder>> {
  if (order.status !== 'refunded') return {};
  if (await findUser(tx, order.userId))
    return { status: 'paid', ...(await kindOf(order).restore?.(tx, till, order, lines)) };
  // Its tokens were taken back, and no wallet is left to put them in.
  if (order.tokenUnits) throw refuse.conflict(phrase('The account was deleted.'));
  return { status: 'paid' };
}

async function restore(tx: Tx, till: Till, order: OrderRow, refunded: bigint): Promise<void> {
  const { id, refundedAmount } = order;
  const [all, latest] = [await sharedLinesOf(tx, id), await lastRefundOf(tx, id)];
  // A night that was refunded before the dispute stays so.
  const lost = all.filter(
    ({ reversedBy }) =>
      order.status === 'refunded' && reversedBy === refundRef(order, refundedAmount),
  );
  const remembered = await restoreGoods(tx, till, order, lost);
  const lostIds = lost.map((line) => line.id);
  await tx.update(orderLines).set({ reversedBy: null }).where(inArray(orderLines.id, lostIds));
  const lines = [...all.filter(({ reversedBy }) => !reversedBy), ...(await putInEscrow(tx, lost))];
  const restorable = sumOf(lines.map((line) => line.refundedAmount));
  const amount = restorable < refundedAmount - refunded ? restorable : refundedAmount - refunded;
  if (amount === 0n) return;
  const ofLines = latest.filter(({ lineId }) => lines.some((line) => line.id === lineId));
  const parts = partsToRestore(lines, ofLines, amount);
  await countRefunded(tx, parts, -1n);
  await updateOrder(tx, order, {
    ...remembered,
    escrowed: lines.some(({ escrowed }) => escrowed),
    refundedAmount: refundedAmount - amount,
    reinstatements: order.reinstatements + 1,
  });
  const ref = await postReinstatement(tx, order, parts, ofLines, till.now());
  const { page } = kindOf(order).describe;

  await mailUser(tx, till, order.userId, () =>
    mails.paymentStands({ ...valuesOf(order, amount), page }, till.site),
  );
  await till.events.emit(tx, 'orderReinstated', { orderId: id, ref, lines: movedLines(parts) });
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
  for (const part of order.cardParts) await till.jobs.enqueue(tx, cardRefunds, { paymentId, part });
  const own = order.cardParts.reduce((sum, part) => sum + part.cents, 0);
  const staying = BigInt(Math.max(cents, own));
  if (!overturned || order.refundedAmount <= staying) return;
  try {
    await tx.transaction((attempt) => restore(attempt, till, order, staying));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const reason = { why: 'notRestored', problem: error.words } as const;
    await sendBackToCard(tx, till, order);
    await mailUser(tx, till, order.userId, () =>
      refundLetter(till, order, order.amount - staying, reason),
    );
  }
}
