import { siteCurrency } from '@houselights/contracts/currency';
import type { Tx } from '../../platform/platform';
import { withProblem } from '../../platform/languages';
import { kindOf } from './kinds';
import { asksEscrow, putInEscrow, sharedLinesOf } from './lines';
import { updateOrder } from './orders';
import { postPayment, stateOrder } from './postings';
import { mailReceipt } from './receipts';
import type { Till } from './services';
import type { OrderRow } from './tables';

/**
 * The one path by which an order is paid, by any method: the goods, the receipt and the money
 * together, or a refusal. The caller holds the buyer's lock.
 */
export async function fulfil(tx: Tx, till: Till, unpaid: OrderRow): Promise<OrderRow> {
  const kind = kindOf(unpaid);
  const sold = await sharedLinesOf(tx, unpaid.id);
  const isRush = unpaid.itemId !== null && till.waitingLines.hasLine(unpaid.itemId);
  if (!isRush) await mailReceipt(tx, till, unpaid, sold);
  await stateOrder(tx, unpaid, 'completed');
  const delivered = await updateOrder(tx, unpaid, {
    ...(await kind.fulfil?.(tx, till, unpaid, sold)),
    currency: unpaid.currency ?? siteCurrency(),
    status: 'paid',
    delivered: true,
    heldUntil: null,
    receiptOwedSince: isRush ? till.now() : null,
    // Nearly always right, and it spares the other buyers a second write under the stock's lock.
    escrowed: sold.some(asksEscrow),
    ...withProblem(null),
  });
  await till.events.emit(tx, 'orderDelivered', { order: delivered, lines: sold });
  // As late as can be, since other buyers wait for it. A refusal takes back all of the above.
  await kind.take?.(tx, till, delivered, sold);
  const lines = await putInEscrow(tx, sold);
  const escrowed = lines.some((line) => line.escrowed);
  const order =
    escrowed === delivered.escrowed ? delivered : await updateOrder(tx, delivered, { escrowed });
  // Last, because every sale on the site waits for the operator's account.
  await postPayment(tx, order, lines, till.now());
  await till.events.emit(tx, 'orderPaid', { orderId: order.id, kind: order.kind });
  return order;
}
