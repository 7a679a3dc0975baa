import { cardStep } from '@houselights/contracts/charges';
import type { RefundReason } from '@houselights/contracts/mails';
import { allot } from '@houselights/contracts/shares';
import { inArray } from 'drizzle-orm';
import type { Tx } from '../../platform/platform';
import { kindOf } from './kinds';
import { leftOf, sharedLinesOf, sizesOf, type SharedLine } from './lines';
import { mailUser, refundLetter } from './mails';
import { isPaid, updateOrder } from './orders';
import { amountOf, countRefunded, movedLines, partOf, type Part } from './parts';
import { postRefund, refundRef, type Refund } from './postings';
import { allotForCard } from './pricing';
import { cardRefunds, type Till } from './services';
import { orderLines, type OrderRow } from './tables';

/** An amount leaves the goods with the buyer, unless it is all that is left. Lines go back with theirs. */
type Money = { amount: bigint } | { lines(line: SharedLine): boolean };

/** `tickets` must be fewer than the order has. */
export type Extent = Money | { tickets: number };

export const EVERYTHING: Money = { lines: () => true };

/** A parcel that will not be sent needs no postage. */
function withPostage(order: OrderRow, open: SharedLine[], chosen: SharedLine[]): SharedLine[] {
  const parcel = open.filter(({ goods }) => goods === 'physical');
  const unsent = order.status !== 'shipped' && parcel.every((line) => chosen.includes(line));
  return open.filter((line) => chosen.includes(line) || (unsent && line.goods === 'postage'));
}

/** Every line gives in proportion to what is left of it. */
function spread(order: OrderRow, open: SharedLine[], amount: bigint): Part[] {
  const left = open.map(leftOf);
  const inSteps = order.method === 'card' && left.every((one) => one % BigInt(cardStep()) === 0n);
  const amounts = (inSteps ? allotForCard : allot)(amount, left);
  return open.map((line, at) => partOf(line, amounts[at] ?? 0n));
}

/** Each ticket is an equal part of what is left. The order's `quantity` falls; its lines keep what was sold. */
async function takeTickets(tx: Tx, till: Till, order: OrderRow, count: number): Promise<Refund> {
  const open = (await sharedLinesOf(tx, order.id)).filter(({ reversedBy }) => !reversedBy);
  const step = BigInt(order.method === 'card' ? cardStep() : 1);
  const worth = (leftOf(order) * BigInt(count)) / BigInt(order.quantity);
  const amount = worth - (worth % step);
  const parts = amount > 0n ? spread(order, open, amount) : [];
  const refundedAmount = order.refundedAmount + amount;
  await countRefunded(tx, parts, 1n);
  await updateOrder(tx, order, { refundedAmount, quantity: order.quantity - count });
  await kindOf(order).reduce?.(tx, till, order, count);
  return { order, ref: refundRef(order, refundedAmount), parts, last: false };
}

/** The first half of a refund: the locked order's records and its goods. Null if that is nothing. */
export async function takeBack(
  tx: Tx,
  till: Till,
  order: OrderRow,
  asked: Extent,
): Promise<Refund | null> {
  if (!isPaid(order) || ('amount' in asked && asked.amount <= 0n)) return null;
  if ('tickets' in asked) return takeTickets(tx, till, order, asked.tickets);
  const extent = 'amount' in asked && asked.amount >= leftOf(order) ? EVERYTHING : asked;
  const open = (await sharedLinesOf(tx, order.id)).filter(({ reversedBy }) => !reversedBy);
  const chosen = 'lines' in extent ? open.filter(extent.lines) : [];
  if ('lines' in extent && chosen.length === 0) return null;
  const gone = chosen.length > 0 ? withPostage(order, open, chosen) : [];
  const parts =
    'amount' in extent ? spread(order, open, extent.amount) : gone.map((line) => partOf(line));
  const kept = open.filter((line) => !gone.includes(line));
  const last = kept.length === 0;
  const refundedAmount = order.refundedAmount + amountOf(parts);
  const ref = refundRef(order, refundedAmount);

  await countRefunded(tx, parts, 1n);
  const goneIds = gone.map(({ id }) => id);
  if (gone.length > 0) {
    await tx
      .update(orderLines)
      .set({ reversedBy: ref, escrowed: false })
      .where(inArray(orderLines.id, goneIds));
  }
  await updateOrder(tx, order, {
    refundedAmount,
    escrowed: kept.some(({ escrowed }) => escrowed),
    ...(last && { status: 'refunded', refundedFrom: order.status }),
  });
  if (gone.length > 0 && order.delivered)
    await kindOf(order).reverse?.(tx, till, order, gone, last);
  const parcel = kept.filter(({ goods }) => goods === 'physical');
  if (!last && order.status === 'paid' && order.shipment && gone.some(({ size }) => size)) {
    const shipment = parcel.length > 0 ? { ...order.shipment, size: sizesOf(parcel) } : null;
    await updateOrder(tx, order, { shipment });
  }
  return { order, ref, parts, last };
}

/** The second half: the ledger and the announcement. */
export async function bookSilently(tx: Tx, till: Till, refund: Refund): Promise<void> {
  const { order, ref, parts } = refund;
  await postRefund(tx, refund, till.now());
  if (order.delivered && amountOf(parts) > 0n)
    await till.events.emit(tx, 'orderRefunded', {
      orderId: order.id,
      ref,
      lines: movedLines(parts),
    });
}

/** The same, with the buyer's letter. */
async function bookRefund(
  tx: Tx,
  till: Till,
  refund: Refund,
  reason: RefundReason | null = null,
): Promise<void> {
  const { order, parts } = refund;
  await mailUser(tx, till, order.userId, () => refundLetter(till, order, amountOf(parts), reason));
  await bookSilently(tx, till, refund);
}

/** Books that the card processor has given `total` of a locked order back to its buyer. */
export async function reverse(tx: Tx, till: Till, order: OrderRow, total: bigint): Promise<void> {
  const refund = await takeBack(tx, till, order, { amount: total - order.refundedAmount });
  if (refund) await bookRefund(tx, till, refund);
}

/** A card's money is sent by a job that tries until it has gone. */
export async function sendBackToCard(tx: Tx, { jobs }: Till, order: OrderRow): Promise<void> {
  if (!order.cardPaymentId) return;
  await updateOrder(tx, order, { refundOwed: true });
  await jobs.enqueue(tx, cardRefunds, { paymentId: order.cardPaymentId });
}

/** For a refund of the site's own choice. What is not the last is sent once, under its `ref`. */
export async function sendRefund(tx: Tx, till: Till, refund: Refund): Promise<void> {
  const { order, ref, parts, last } = refund;
  const part = { key: ref, cents: Number(amountOf(parts)) };
  if (!order.cardPaymentId || part.cents === 0) return;
  if (last) return sendBackToCard(tx, till, order);
  await updateOrder(tx, order, { cardParts: [...order.cardParts, part] });
  await till.jobs.enqueue(tx, cardRefunds, { paymentId: order.cardPaymentId, part });
}

/** Refunds all that is left of a locked order, or a part. */
export async function refund(
  tx: Tx,
  till: Till,
  order: OrderRow,
  reason: RefundReason | null,
  extent: Extent = EVERYTHING,
): Promise<Refund | null> {
  const made = await takeBack(tx, till, order, extent);
  if (!made) return null;
  await sendRefund(tx, till, made);
  await bookRefund(tx, till, made, reason);
  return made;
}
