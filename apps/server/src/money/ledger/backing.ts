/** The operator's own funds stand behind users' balances when a refund takes more than is there. */
import { CHAIN_ASSETS, type ChainAsset } from '@houselights/contracts/chain';
import { and, eq, inArray, lt, or, sum } from 'drizzle-orm';
import type { Db, Tx } from '../../platform/platform';
import { accounts, type Account } from './accounts';
import { ledgerAccounts } from './tables';
import { lockAccounts, move, transfer } from './transfer';

const RESERVE: Record<ChainAsset, Account> = { token: accounts.float, bnb: accounts.gas };

/** Lock these along with the accounts of a transfer that `coverRevenue` will follow. */
export const OPERATOR_FUNDS: Account[] = CHAIN_ASSETS.flatMap((asset) => [
  RESERVE[asset],
  accounts.revenue(asset),
]);

/** Makes overdrawn revenue good from the float, or for BNB from the gas, as far as they reach. */
export async function coverRevenue(tx: Tx, at: Date): Promise<void> {
  const held = await lockAccounts(tx, OPERATOR_FUNDS);
  const legs = CHAIN_ASSETS.flatMap((asset) => {
    const [reserve, revenue] = [RESERVE[asset], accounts.revenue(asset)];
    const [spare, missing] = [held.get(reserve.id) ?? 0n, -(held.get(revenue.id) ?? 0n)];
    const amount = spare < missing ? spare : missing;
    return amount > 0n ? move(reserve, revenue, amount) : [];
  });
  if (legs.length > 0)
    await transfer(tx, { key: `cover:${crypto.randomUUID()}`, kind: 'cover', legs, at });
}

/**
 * What the site holds beyond all that it owes to users; below zero, what it lacks. A debt counts
 * against it, since the refund behind it was paid with funds that its debtor had taken away. So does
 * tax that was refunded after it had been collected.
 */
export async function surplusOf(db: Db, asset: ChainAsset): Promise<bigint> {
  const [own] = await db
    .select({ total: sum(ledgerAccounts.balance) })
    .from(ledgerAccounts)
    .where(
      and(
        eq(ledgerAccounts.asset, asset),
        or(
          inArray(ledgerAccounts.kind, ['revenue', 'float', 'gas', 'debt']),
          and(eq(ledgerAccounts.kind, 'tax'), lt(ledgerAccounts.balance, 0n)),
        ),
      ),
    );
  return BigInt(own?.total ?? 0);
}
