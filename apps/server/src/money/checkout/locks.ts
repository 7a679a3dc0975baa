import { eq } from 'drizzle-orm';
import { users } from '../../accounts/users';
import type { Tx } from '../../platform/platform';
import { kindOf } from './kinds';
import { orderLinesOf } from './lines';
import { lockStock } from './stock';
import { orders, type OrderRow } from './tables';

/** Takes the locks of an existing order in the order that everything does: buyer, stock, order. */
export async function lockOrder(tx: Tx, order: OrderRow, lock = lockStock): Promise<OrderRow> {
  const { id, userId } = order;
  // Not `lockUser`, which refuses an erased account: a card payment may outlive one.
  await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for('no key update');
  const lines = kindOf(order).stocked ? await orderLinesOf(tx, id) : [];
  for (const itemId of new Set(lines.flatMap((line) => line.itemId ?? []).sort()))
    await lock(tx, itemId);
  return (await tx.select().from(orders).where(eq(orders.id, id)).for('update'))[0] as OrderRow;
}
