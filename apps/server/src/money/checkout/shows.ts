import { t } from '@houselights/contracts/i18n';
import type { Asset } from '@houselights/contracts/wallet';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import { markMade } from '../attempts';
import type { Db, Tx } from '../../platform/platform';
import { lockUser } from '../../accounts/users';
import { TITLES } from '../statement';
import { titled } from '../../platform/languages';
import { showToTip } from './kinds/donation';
import { ASSET_OF, findByKey, insertOrder } from './orders';
import { fulfil } from './fulfil';
import { chiefPayee, payeesPart, plainLine, sharesOf, sharedLines } from './lines';
import { postRelease } from './postings';
import type { Till } from './services';
import { lockStock } from './stock';
import { orderLines, orders, type OrderRow, type NewOrder } from './tables';

/** In the order of their ids, since a pass is also locked for its other nights. */
const lockOrdersWith = (tx: Tx, lines: SQL | undefined): Promise<OrderRow[]> =>
  tx
    .select()
    .from(orders)
    .where(inArray(orders.id, tx.select({ id: orderLines.orderId }).from(orderLines).where(lines)))
    .orderBy(orders.id)
    .for('update');

export async function releaseShow(tx: Tx, { now }: Till, showId: string): Promise<void> {
  await lockStock(tx, showId);
  // A show that was made free may end before all its refunds are made.
  const notOwed = sql`not exists (select from owed_refunds owed
    where owed.item_id = ${showId} and owed.order_id = order_lines.order_id)`;
  const waiting = and(eq(orderLines.itemId, showId), eq(orderLines.escrowed, true), notOwed);
  const paid = await lockOrdersWith(tx, waiting);
  const assets = new Map(paid.map(({ id, method }) => [id, ASSET_OF[method]]));
  const lines = await sharedLines(tx, waiting);
  await tx.update(orderLines).set({ escrowed: false }).where(waiting);
  await tx
    .update(orders)
    .set({
      escrowed: sql`exists (select from order_lines l where l.order_id = orders.id and l.escrowed)`,
    })
    .where(sql`${orders.id} = any(${sql.param([...assets.keys()])}::uuid[])`);
  const tickets = lines.map((line) => ({ line, asset: assets.get(line.orderId) as Asset }));
  await postRelease(tx, tickets, now());
}

export interface Tip {
  userId: string;
  showId: string;
  tokenUnits: bigint;
  /** The same user and key tip once. */
  key: string;
}

/** The order that this very tip has made already, if any. */
export async function earlierTip(
  db: Db,
  { userId, showId, tokenUnits, key }: Tip,
): Promise<OrderRow | undefined> {
  const earlier = await findByKey(db, userId, `tip:${key}`);
  if (!earlier || (earlier.itemId === showId && earlier.amount === tokenUnits)) return earlier;
  throw refuse.because('keyReused', t('That key was used for another tip.'));
}

export async function tip(
  tx: Tx,
  till: Till,
  given: Tip,
): Promise<{ orderId: string; repeated: boolean }> {
  const { userId, showId, tokenUnits, key } = given;
  if (tokenUnits <= 0n) throw refuse.invalid(t('A tip must be more than nothing.'));
  await lockUser(tx, userId);
  const earlier = await earlierTip(tx, given);
  if (earlier) return { orderId: earlier.id, repeated: true };
  await markMade(tx, userId, key);
  const show = await showToTip(tx, userId, showId);
  const shares = sharesOf({ payees: show.payees, operatorSharePercent: 0 }, tokenUnits);
  const draft: NewOrder = {
    userId,
    key: `tip:${key}`,
    kind: 'donation',
    ...titled(TITLES.tip(show.title)),
    method: 'tokens',
    amount: tokenUnits,
    itemId: showId,
    payeeId: chiefPayee(show.payees),
    payeeAmount: payeesPart([{ shares }]),
    createdAt: till.now(),
  };
  const order = await insertOrder(tx, { ...draft, lines: [{ ...plainLine(draft), shares }] });
  await fulfil(tx, till, order);
  return { orderId: order.id, repeated: false };
}
