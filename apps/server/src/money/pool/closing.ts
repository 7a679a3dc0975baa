import { phrase } from '@houselights/contracts/i18n';
import { refuse, Refused } from '../../platform/http';
import type { Platform, Tx } from '../../platform/platform';
import {
  accounts,
  accountsIn,
  balanceOf,
  coverRevenue,
  lockAccounts,
  OPERATOR_FUNDS,
  transfer,
  type Leg,
} from '../ledger';
import { recordTransaction } from '../statement';
import { divideMonth, type PoolPart } from './dividing';
import { openMonth } from './months';
import { poolMonths, poolParts } from './tables';

/** Time for the last reports of watching to arrive. */
export const SETTLING_MS = 3_600_000;
const ROWS_AT_ONCE = 2000;

type Earning = Pick<PoolPart, 'asset' | 'amount'> & { userId: string };

/** For each artist and asset, what they earn and, apart from it, what refunds take back. */
function earningsIn(parts: PoolPart[]): Earning[] {
  const earnings = new Map<string, Earning>();
  for (const { payeeId: userId, asset, amount } of parts) {
    if (!userId) continue;
    const key = `${userId} ${asset} ${amount < 0n}`;
    earnings.set(key, { userId, asset, amount: amount + (earnings.get(key)?.amount ?? 0n) });
  }
  return [...earnings.values()];
}

/** Pays the month out of the site's revenue, once. It refuses what only users' funds could pay. */
export async function closeMonth(tx: Tx, month: string, at: Date): Promise<void> {
  const first = await tx
    .insert(poolMonths)
    .values({ month, closedAt: at })
    .onConflictDoNothing()
    .returning();
  if (first.length === 0) return;
  const parts = await divideMonth(tx, month);
  for (let from = 0; from < parts.length; from += ROWS_AT_ONCE) {
    const some = parts.slice(from, from + ROWS_AT_ONCE);
    await tx.insert(poolParts).values(some.map((part) => ({ ...part, month })));
  }
  const earnings = earningsIn(parts);
  if (earnings.length === 0) return;

  for (const { userId, asset, amount } of earnings) {
    const kind = amount > 0n ? 'earning' : 'refund';
    await recordTransaction(tx, {
      userId,
      ref: `pool:${month}:${asset}:${kind}`,
      kind,
      status: 'completed',
      title: phrase('Share of plan income, {month}', { month }),
      asset,
      amount,
      createdAt: at,
    });
  }
  const legs = earnings.flatMap(({ userId, asset, amount }): Leg[] => [
    { account: accounts.revenue(asset), amount: -amount },
    { account: accounts.user(userId, asset), amount, onCredit: true },
  ]);
  await lockAccounts(tx, [...accountsIn(legs), ...OPERATOR_FUNDS]);
  await transfer(tx, { key: `pool:${month}`, kind: 'pool', legs, at });
  await coverRevenue(tx, at);
  for (const asset of new Set(earnings.filter((one) => one.amount > 0n).map((one) => one.asset))) {
    if (asset !== 'cents' && (await balanceOf(tx, accounts.revenue(asset))) < 0n)
      throw refuse.conflict(phrase('The site is out of tokens for now. Try again later.'));
  }
}

/** Shares each month that is over, in order. One that the site cannot pay waits, with those after it. */
export async function closeMonths({
  db,
  log,
  now,
}: Pick<Platform, 'db' | 'log' | 'now'>): Promise<void> {
  for (;;) {
    const month = await openMonth(db, new Date(now().getTime() - SETTLING_MS));
    if (!month) return;
    try {
      await db.transaction((tx) => closeMonth(tx, month, now()));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return log.warn({ month }, 'The site’s own funds are short of the artists’ share of plans');
    }
  }
}
