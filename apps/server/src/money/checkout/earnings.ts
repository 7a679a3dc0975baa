import { t } from '@houselights/contracts/i18n';
import { and, eq, sql } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import {
  accounts,
  balancesOf,
  debtsOf,
  move,
  requireNoDebt,
  transfer,
  type Amounts,
} from '../ledger';
import type { Db, Tx } from '../../platform/platform';
import { recordTransaction, TITLES } from '../statement';
import { ASSET_OF } from './orders';
import { orderLines, orders, orderShares } from './tables';

export interface Earnings {
  /** Their share of tickets to shows that have not ended. */
  pending: Amounts;
  /** Tokens and BNB are the wallet itself; cents wait for a payout. */
  available: Amounts;
  debt: Amounts;
}

export async function earningsOf(db: Db, userId: string): Promise<Earnings> {
  const escrowed = await db
    .select({
      method: orders.method,
      total: sql<string>`sum(${orderShares.amount} - ${orderShares.refundedAmount})::text`,
    })
    .from(orderShares)
    .innerJoin(orderLines, eq(orderLines.id, orderShares.lineId))
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(and(eq(orderShares.payeeId, userId), eq(orderLines.escrowed, true)))
    .groupBy(orders.method);
  const pending = { token: 0n, bnb: 0n, cents: 0n };
  for (const row of escrowed) pending[ASSET_OF[row.method]] = BigInt(row.total);
  return { pending, available: await balancesOf(db, userId), debt: await debtsOf(db, userId) };
}

export interface CardPayout {
  userId: string;
  cents: number;
  /** The same user and key are recorded once. */
  key: string;
  at: Date;
}

/** Records that the operator has sent someone their card earnings, outside the site. */
export async function recordCardPayout(
  tx: Tx,
  { userId, cents, key, at }: CardPayout,
): Promise<void> {
  if (!Number.isSafeInteger(cents) || cents <= 0)
    throw refuse.invalid(t('A payout is a whole number of cents above zero.'));
  await requireNoDebt(tx, userId, at);
  const ref = `payout:${userId}:${key}`;
  const legs = move(accounts.user(userId, 'cents'), accounts.outside('cents'), BigInt(cents));
  if (!(await transfer(tx, { key: ref, kind: 'payout', legs, at }))) return;
  await recordTransaction(tx, {
    userId,
    ref,
    kind: 'withdrawal',
    status: 'completed',
    title: TITLES.cardPayout(),
    asset: 'cents',
    amount: BigInt(-cents),
    createdAt: at,
  });
}
