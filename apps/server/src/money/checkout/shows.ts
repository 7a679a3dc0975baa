import { t } from '@houselights/contracts/i18n';
import type { RefundReason } from '@houselights/contracts/mails';
import { and, eq } from 'drizzle-orm';
import { findItem } from '../../catalogue/items';
import { refuse } from '../../platform/http';
import { markMade } from '../attempts';
import { accounts, lockAccounts, OPERATOR_FUNDS } from '../ledger';
import type { Db, Tx } from '../../platform/platform';
import { isSuspended, lockUser } from '../../accounts/users';
import { TITLES } from '../statement';
import { titled } from '../../platform/languages';
import { ASSET_OF, findByKey, insertOrder, purchasesOf } from './orders';
import { fulfil } from './fulfil';
import { postRelease } from './postings';
import { refund } from './refunds';
import type { Till } from './services';
import { lockStock, releaseHolds } from './stock';
import { orders, type OrderRow } from './tables';

export async function releaseShow(tx: Tx, { now }: Till, showId: string): Promise<void> {
  await lockStock(tx, showId);
  const tickets = await tx
    .update(orders)
    .set({ escrowed: false })
    .where(and(eq(orders.itemId, showId), eq(orders.escrowed, true)))
    .returning();
  await postRelease(tx, tickets, now());
}

export async function refundAll(
  tx: Tx,
  till: Till,
  itemId: string,
  reason: RefundReason,
): Promise<string[]> {
  await lockStock(tx, itemId);
  await releaseHolds(tx, itemId);
  const paid = await tx
    .select()
    .from(orders)
    .where(and(purchasesOf(itemId), eq(orders.status, 'paid')))
    .for('update');
  await lockAccounts(
    tx,
    paid.flatMap(({ userId, payeeId, method, escrowed }) => {
      const asset = ASSET_OF[method];
      const payer = method === 'card' ? accounts.outside(asset) : accounts.user(userId, asset);
      if (escrowed) return [payer, accounts.escrow(itemId, asset)];
      const payee = payeeId ? [accounts.user(payeeId, asset), accounts.debt(payeeId, asset)] : [];
      return [payer, accounts.revenue(asset), ...OPERATOR_FUNDS, ...payee];
    }),
  );
  for (const order of paid) await refund(tx, till, order, reason, 'bulk');
  return paid.map(({ userId }) => userId);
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
  const show = await findItem(tx, showId);
  if (show?.kind !== 'program') throw refuse.notFound(t('That show was not found.'));
  if (show.ownerId === userId) throw refuse.conflict(t('You can’t tip your own show.'));
  if (await isSuspended(tx, show.ownerId))
    throw refuse.because('notOnSale', t('This host cannot take tips at the moment.'));
  const order = await insertOrder(tx, {
    userId,
    key: `tip:${key}`,
    kind: 'donation',
    ...titled(TITLES.tip(show.title)),
    method: 'tokens',
    amount: tokenUnits,
    itemId: showId,
    payeeId: show.ownerId,
    payeeAmount: show.ownerId ? tokenUnits : 0n,
    createdAt: till.now(),
  });
  await fulfil(tx, till, order);
  return { orderId: order.id, repeated: false };
}
