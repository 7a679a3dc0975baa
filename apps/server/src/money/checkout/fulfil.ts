import { findItem, type ItemRecord } from '../../catalogue/items';
import { grantEntitlement } from '../../catalogue/entitlements';
import { refuse } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import { lockUser } from '../../accounts/users';
import { donationLetter, mailUser, receipt } from './mails';
import { requireWanted } from './offers';
import { updateOrder } from './orders';
import { deliverPlan } from './plans';
import { postPayment } from './postings';
import type { Till } from './services';
import { lockStock, takeStock } from './stock';
import type { OrderRow } from './tables';

/** Checks the item again under its lock, and takes one from stock unless the order holds one. */
export async function reserve(
  tx: Tx,
  goods: Pick<OrderRow, 'userId' | 'itemId' | 'shipment' | 'heldUntil'>,
  now: Date,
): Promise<ItemRecord> {
  await lockStock(tx, String(goods.itemId));
  const item = await findItem(tx, String(goods.itemId));
  if (!item) throw refuse.notFound('That item');
  await requireWanted(tx, goods.userId, item, now);
  if (!goods.heldUntil && (item.show || goods.shipment)) await takeStock(tx, goods, now);
  return item;
}

/** Gives a digital item for nothing. A ticket still counts against its show's limit. */
export async function giveItem(tx: Tx, userId: string, itemId: string, now: Date): Promise<void> {
  await lockUser(tx, userId);
  await reserve(tx, { userId, itemId, shipment: null, heldUntil: null }, now);
  await grantEntitlement(tx, userId, itemId, now);
}

/**
 * The one path by which an order is paid, by any method: the goods, the receipt and the money
 * together, or a refusal. The caller holds the buyer's lock.
 */
export async function fulfil(tx: Tx, till: Till, unpaid: OrderRow): Promise<OrderRow> {
  const now = till.now();
  // Before the stock is locked, where other buyers would wait for it. A refusal takes it back.
  await mailUser(tx, till, unpaid.userId, receipt(till, unpaid));
  let escrowed = false;
  if (unpaid.kind === 'plan') await deliverPlan(tx, till, unpaid);
  if (unpaid.kind === 'item') {
    const { id, show } = await reserve(tx, unpaid, now);
    await grantEntitlement(tx, unpaid.userId, id, now);
    escrowed = show !== null && show.state !== 'replay';
  }
  const order = await updateOrder(tx, unpaid, {
    status: 'paid',
    delivered: true,
    escrowed,
    heldUntil: null,
    problem: null,
  });
  if (order.payeeId && order.message)
    await mailUser(tx, till, order.payeeId, donationLetter(till, order, order.message));
  // Last, because every sale on the site waits for the operator's account.
  await postPayment(tx, order, now);
  return order;
}
