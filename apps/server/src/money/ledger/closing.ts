import { ASSETS } from '@houselights/contracts/wallet';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { rowsOf, type Db, type Tx } from '../../platform/platform';
import { accounts, type Account } from './accounts';
import { coverRevenue, OPERATOR_FUNDS } from './backing';
import { ledgerAccounts } from './tables';
import { lockAccounts, transfer } from './transfer';

const ownedBy = (userId: string): Account[] =>
  ASSETS.flatMap((asset) => [accounts.user(userId, asset), accounts.debt(userId, asset)]);

/** Keeps someone's balances and debts as they are until `tx` ends. */
export const lockOwner = (tx: Tx, userId: string): Promise<Map<string, bigint>> =>
  lockAccounts(tx, ownedBy(userId));

/** Passes someone's balances and debts to the operator, who from then on stands in for them. */
export async function closeAccountsOf(tx: Tx, userId: string, at: Date): Promise<void> {
  const held = await lockOwner(tx, userId);
  const legs = ownedBy(userId).flatMap((account) => {
    const amount = held.get(account.id) ?? 0n;
    const heir = accounts.revenue(account.asset);
    return amount === 0n
      ? []
      : [
          { account, amount: -amount },
          { account: heir, amount },
        ];
  });
  if (legs.length > 0) {
    await lockAccounts(tx, [...OPERATOR_FUNDS, accounts.revenue('cents')]);
    await transfer(tx, { key: `closing:${userId}`, kind: 'closing', legs, at });
    await coverRevenue(tx, at);
  }
  await tx
    .update(ledgerAccounts)
    .set({ closed: true })
    .where(inArray(ledgerAccounts.id, [...held.keys()]));
}

export async function isClosed(db: Db, { id }: Account): Promise<boolean> {
  const closed = and(eq(ledgerAccounts.id, id), eq(ledgerAccounts.closed, true));
  return (await db.$count(ledgerAccounts, closed)) > 0;
}

/** When something was last taken from the account, in milliseconds; 0 if never. */
export async function lastChargedMs(db: Db, { id }: Account): Promise<number> {
  const [last] = await rowsOf<{ ms: string | null }>(
    db,
    sql`select (extract(epoch from max(created_at)) * 1000)::text as ms
      from ledger_entries join ledger_transfers t on t.id = transfer_id
      where account_id = ${id} and amount < 0`,
  );
  return Number(last?.ms ?? 0);
}
