import type { Tx } from '../../platform/platform';
import { withProblem } from '../../platform/languages';
import { kindOf } from './kinds';
import { orderLinesOf } from './lines';
import { mailUser, receipt } from './mails';
import { updateOrder } from './orders';
import { postPayment } from './postings';
import type { Till } from './services';
import type { OrderRow } from './tables';

/**
 * The one path by which an order is paid, by any method: the goods, the receipt and the money
 * together, or a refusal. The caller holds the buyer's lock.
 */
export async function fulfil(tx: Tx, till: Till, unpaid: OrderRow): Promise<OrderRow> {
  const kind = kindOf(unpaid);
  // Before the stock is locked, where other buyers would wait for it. A refusal takes it back.
  await mailUser(
    tx,
    till,
    unpaid.userId,
    () => kind.letter?.(till, unpaid) ?? receipt(till, unpaid, kind.describe.page),
  );
  const order = await updateOrder(tx, unpaid, {
    ...(await kind.fulfil?.(tx, till, unpaid, await orderLinesOf(tx, unpaid.id))),
    status: 'paid',
    delivered: true,
    heldUntil: null,
    ...withProblem(null),
  });
  // Last, because every sale on the site waits for the operator's account.
  await postPayment(tx, order, till.now());
  return order;
}
