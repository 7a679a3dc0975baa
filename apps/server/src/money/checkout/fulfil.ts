import { siteCurrency } from '@houselights/contracts/currency';
import type { Tx } from '../../platform/platform';
import { withProblem } from '../../platform/languages';
import { kindOf } from './kinds';
import { putInEscrow, sharedLinesOf } from './lines';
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
  // Before the stock is locked, where other buyers would wait for them. A refusal takes them back.
  await mailReceipt(tx, till, unpaid, sold);
  await stateOrder(tx, unpaid, 'completed');
  const remembered = await kind.fulfil?.(tx, till, unpaid, sold);
  const lines = await putInEscrow(tx, sold);
  const order = await updateOrder(tx, unpaid, {
    ...remembered,
    currency: unpaid.currency ?? siteCurrency(),
    escrowed: lines.some(({ escrowed }) => escrowed),
    status: 'paid',
    delivered: true,
    heldUntil: null,
    ...withProblem(null),
  });
  // Last, because every sale on the site waits for the operator's account.
  await postPayment(tx, order, lines, till.now());
  await till.events.emit(tx, 'orderPaid', { orderId: order.id, kind: order.kind });
  return order;
}
