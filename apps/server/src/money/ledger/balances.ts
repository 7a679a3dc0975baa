import type { User } from '@houselights/contracts/accounts';
import { t } from '@houselights/contracts/i18n';
import { BNB_DECIMALS, exactUnits, TOKEN_DECIMALS } from '@houselights/contracts/money';
import { ASSETS, type Asset } from '@houselights/contracts/wallet';
import { and, desc, eq, gt, inArray, notInArray, sql, sum } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import { rowsOf, type Db, type Tx } from '../../platform/platform';
import { accounts, type Account } from './accounts';
import { ledgerAccounts } from './tables';
import { lockAccounts, move, transfer } from './transfer';

export type Amounts = Record<Asset, bigint>;

export async function balanceOf(db: Db, { id }: Account): Promise<bigint> {
  const [row] = await db.select().from(ledgerAccounts).where(eq(ledgerAccounts.id, id));
  return row?.balance ?? 0n;
}

/** Whether anything has ever moved through it. */
export async function hasEntries(db: Db, { id }: Account): Promise<boolean> {
  return (
    (await rowsOf(db, sql`select 1 as found from ledger_entries where account_id = ${id} limit 1`))
      .length > 0
  );
}

async function amountsOf(db: Db, accountFor: (asset: Asset) => Account): Promise<Amounts> {
  const ids = ASSETS.map((asset) => accountFor(asset).id);
  const amounts = { token: 0n, bnb: 0n, cents: 0n };
  for (const row of await db.select().from(ledgerAccounts).where(inArray(ledgerAccounts.id, ids))) {
    amounts[row.asset] = row.balance;
  }
  return amounts;
}

export function balancesOf(db: Db, userId: string): Promise<Amounts> {
  return amountsOf(db, (asset) => accounts.user(userId, asset));
}

/** What the user owes, as amounts above zero. */
export async function debtsOf(db: Db, userId: string): Promise<Amounts> {
  const { token, bnb, cents } = await amountsOf(db, (asset) => accounts.debt(userId, asset));
  return { token: -token, bnb: -bnb, cents: -cents };
}

/** The gate of every withdrawal and payout. It repays debts that the balance covers, and refuses on the rest. */
export async function requireNoDebt(tx: Tx, userId: string, at: Date): Promise<void> {
  const pairs = ASSETS.map(
    (asset) => [accounts.user(userId, asset), accounts.debt(userId, asset)] as const,
  );
  const held = await lockAccounts(tx, pairs.flat());
  for (const [wallet, debt] of pairs) {
    const owed = -(held.get(debt.id) ?? 0n);
    if (owed === 0n) continue;
    if (owed > (held.get(wallet.id) ?? 0n)) {
      throw refuse.conflict(
        t('A refund has left a debt on this account. Nothing can be taken out until it is repaid.'),
      );
    }
    const key = `repayment:${crypto.randomUUID()}`;
    await transfer(tx, { key, kind: 'repayment', legs: move(wallet, debt, owed), at });
  }
}

/** What the books say that the site holds of an asset, for everyone, the operator included. */
export async function heldInBooks(db: Db, asset: Asset): Promise<bigint> {
  const [held] = await db
    .select({ total: sum(ledgerAccounts.balance) })
    .from(ledgerAccounts)
    .where(
      and(eq(ledgerAccounts.asset, asset), notInArray(ledgerAccounts.kind, ['outside', 'issued'])),
    );
  return BigInt(held?.total ?? 0);
}

export async function balanceFields(db: Db, userId: string): Promise<Partial<User>> {
  const { token, bnb } = await balancesOf(db, userId);
  return {
    BSCTokens: Number(exactUnits(token, TOKEN_DECIMALS)),
    balanceBNB: Number(exactUnits(bnb, BNB_DECIMALS)),
    balanceTokenUnits: String(token),
    balanceWei: String(bnb),
  };
}

/** Everyone who holds some of an asset, the largest holding first. */
export async function walletsHolding(
  db: Db,
  asset: Asset,
): Promise<{ userId: string; balance: bigint }[]> {
  const { kind, balance, id } = ledgerAccounts;
  const rows = await db
    .select()
    .from(ledgerAccounts)
    .where(and(eq(kind, 'user'), eq(ledgerAccounts.asset, asset), gt(balance, 0n)))
    .orderBy(desc(balance), id);
  return rows.map((row) => ({ userId: String(row.ownerId), balance: row.balance }));
}
