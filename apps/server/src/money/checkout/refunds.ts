import { t } from '@houselights/contracts/i18n';
import { mails, type Mail, type RefundReason } from '@houselights/contracts/mails';
import { refuse } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import { findUser } from '../../accounts/users';
import { kindOf } from './kinds';
import { orderLinesOf } from './lines';
import { lockOrder } from './locks';
import { mailUser, parcelOf, refundLetter, valuesOf } from './mails';
import { findOrder, isPaid, updateOrder } from './orders';
import { postRefund, requireRefundCovered } from './postings';
import { cardRefunds, type Till } from './services';
import type { OrderRow } from './tables';

/** Books that `total` of a locked order has gone back to its buyer. All of it takes the goods back too. */
export async function reverse(
  tx: Tx,
  till: Till,
  order: OrderRow,
  total: bigint,
  reason: RefundReason | null = null,
  urgency?: Mail['urgency'],
): Promise<void> {
  if (!isPaid(order) || total <= order.refundedAmount) return;
  const refundedAmount = total < order.amount ? total : order.amount;
  const inFull = refundedAmount === order.amount;
  await updateOrder(tx, order, {
    refundedAmount,
    ...(inFull && { status: 'refunded', refundedFrom: order.status, escrowed: false }),
  });
  if (inFull && order.delivered)
    await kindOf(order).reverse?.(tx, till, order, await orderLinesOf(tx, order.id), true);
  await postRefund(tx, order, refundedAmount, till.now());
  await mailUser(tx, till, order.userId, () => ({
    ...refundLetter(till, order, refundedAmount - order.refundedAmount, reason),
    urgency,
  }));
}

/** A card's money is sent by a job that tries until it has gone. */
export async function sendBackToCard(tx: Tx, { jobs }: Till, order: OrderRow): Promise<void> {
  if (!order.cardPaymentId) return;
  await updateOrder(tx, order, { refundOwed: true });
  await jobs.enqueue(tx, cardRefunds, { paymentId: order.cardPaymentId });
}

/** Refunds a locked order in full. */
export async function refund(
  tx: Tx,
  till: Till,
  order: OrderRow,
  reason: RefundReason | null,
  urgency?: Mail['urgency'],
): Promise<void> {
  await reverse(tx, till, order, order.amount, reason, urgency);
  await sendBackToCard(tx, till, order);
}

async function lockById(tx: Tx, orderId: string): Promise<OrderRow> {
  const found = await findOrder(tx, orderId);
  if (!found) throw refuse.notFound(t('That order was not found.'));
  return lockOrder(tx, found);
}

export async function refundOrder(tx: Tx, till: Till, orderId: string): Promise<void> {
  const order = await lockById(tx, orderId);
  if (order.status === 'refunded') return;
  if (!isPaid(order) || order.amount === 0n)
    throw refuse.conflict(t('Nothing was paid for this order.'));
  if (order.cardAlert === 'disputed')
    throw refuse.conflict(t('This payment is disputed. The bank decides where it goes.'));
  if (order.method !== 'card' && !(await findUser(tx, order.userId))) {
    throw refuse.conflict(t('The buyer’s account is deleted, so it has no wallet to refund to.'));
  }
  await refund(tx, till, order, null);
  await requireRefundCovered(tx, order, till.site.tokenSymbol);
}

export async function markShipped(tx: Tx, till: Till, orderId: string): Promise<void> {
  const order = await lockById(tx, orderId);
  if (order.status === 'shipped') return;
  if (order.status !== 'paid' || !order.shipment)
    throw refuse.conflict(t('Only a paid order of physical goods can be shipped.'));
  await updateOrder(tx, order, { status: 'shipped' });
  const parcel = parcelOf(order.shipment);
  await mailUser(tx, till, order.userId, () => mails.shipped({ ...valuesOf(order), ...parcel }));
}
