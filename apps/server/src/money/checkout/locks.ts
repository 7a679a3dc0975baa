import { eq } from 'drizzle-orm';
import { users } from '../../accounts/users';
import type { Tx } from '../../platform/platform';
import { kindOf } from './kinds';
import { lockStock } from './stock';
import { orders, type OrderRow } from './tables';

/** Takes the locks of an existing order in the order that everything does: buyer, stock, order. */
export async function lockOrder(tx: Tx, order: OrderRow): Promise<OrderRow> {
  const { id, userId, itemId } = order;
  // Not `lockUser`, which refuses an erased account: a card payment may outlive one.
  await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for('no key update');
  if (kindOf(order).stocked && itemId) await lockStock(tx, itemId);
  return (await tx.select().from(orders).where(eq(orders.id, id)).for('update'))[0] as OrderRow;
}
