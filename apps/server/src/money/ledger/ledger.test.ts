import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { brokenConstraint, type Db } from '../../platform/platform';
import { migrate } from '../../platform/platform/database/migrate';
import type { Connection } from '../../platform/platform/database/types';
import { openTestDatabase } from '../../testing/database';
import { accounts, auditLedger, balanceOf, debtsOf, move, requireNoDebt, transfer } from '.';
import type { Account, Leg } from '.';

let connection: Connection;
let db: Db;
beforeAll(async () => {
  connection = await openTestDatabase();
  await migrate(connection);
  db = connection.db;
});
afterAll(() => connection.close());

const at = new Date();
const outside = accounts.outside('token');
const post = (legs: Leg[], key: string = crypto.randomUUID()): Promise<boolean> =>
  db.transaction((tx) => transfer(tx, { key, kind: 'test', legs, at }));

async function wallet(units: bigint): Promise<Account> {
  const account = accounts.user(crypto.randomUUID(), 'token');
  await post(move(outside, account, units));
  return account;
}

test('keeps every unit of an amount that a float would round', async () => {
  expect(await balanceOf(db, await wallet(30000000000011117116443n))).toBe(
    30000000000011117116443n,
  );
});

test('posts a key once, even when the repeat could no longer be paid for', async () => {
  const from = await wallet(5n);
  const posted = await Promise.all([1, 2, 3].map(() => post(move(from, outside, 5n), 'once')));
  expect(posted.filter(Boolean)).toHaveLength(1);
  expect(await balanceOf(db, from)).toBe(0n);
  await expect(post(move(outside, from, 4n), 'once')).rejects.toThrow('for another amount');
});

test('refuses a wallet or a float that cannot cover a transfer', async () => {
  const from = await wallet(5n);
  await expect(post(move(from, outside, 6n))).rejects.toMatchObject({ status: 402 });
  await expect(post(move(accounts.float, from, 1n))).rejects.toMatchObject({ status: 409 });
});

test('transfers in opposite directions at once do not deadlock', async () => {
  const [a, b] = [await wallet(50n), await wallet(50n)];
  await Promise.all(
    Array.from({ length: 40 }, (_, n) => post(n % 2 ? move(a, b, 1n) : move(b, a, 2n))),
  );
  expect([await balanceOf(db, a), await balanceOf(db, b)]).toEqual([70n, 30n]);
  expect(await auditLedger(db)).toEqual([]);
});

test('books what a wallet cannot give back as a debt, which income repays first', async () => {
  const account = await wallet(3n);
  const userId = String(account.ownerId);
  const onCredit = (amount: bigint) =>
    post([
      { account, amount, onCredit: true },
      { account: outside, amount: -amount },
    ]);
  const withdraw = () => db.transaction((tx) => requireNoDebt(tx, userId, at));
  await onCredit(-10n);
  await onCredit(2n);
  expect([await balanceOf(db, account), (await debtsOf(db, userId)).token]).toEqual([0n, 5n]);
  await expect(withdraw()).rejects.toThrow('debt');
  await post(move(outside, account, 6n));
  await withdraw();
  expect([await balanceOf(db, account), (await debtsOf(db, userId)).token]).toEqual([1n, 0n]);
});

describe('the database itself refuses', () => {
  const entries = (id: string, own: number, other: number, asset = 'token'): string =>
    `with t as (insert into ledger_transfers (key, fingerprint, kind, created_at)
      values (gen_random_uuid(), '', 'test', now()) returning id)
    insert into ledger_entries select id, '${id}', '${asset}', ${own} from t
    union all select id, '${outside.id}', '${asset}', ${other} from t`;
  const EDIT = 'ledger_append_only';

  test.each<[string, (id: string) => string, string]>([
    ['an overdraft', (id) => entries(id, -6, 6), 'ledger_no_overdraft'],
    ['an unbalanced transfer', (id) => entries(id, 2, -1), 'ledger_balanced'],
    [
      'another asset in an account',
      (id) => entries(id, 1, -1, 'bnb'),
      'ledger_entries_account_id_asset_fkey',
    ],
    ['a balance set by hand', () => 'update ledger_accounts set balance = balance + 1', EDIT],
    [
      'an account opened with money',
      () => `insert into ledger_accounts values ('site:gas:bnb', 'gas', null, 'bnb', 1)`,
      EDIT,
    ],
    ['a changed entry', () => 'update ledger_entries set amount = amount * 2', EDIT],
    ['a deleted entry', () => 'delete from ledger_entries', EDIT],
    ['a changed transfer', () => `update ledger_transfers set kind = 'other'`, EDIT],
    ['an emptied table', () => 'truncate ledger_transfers cascade', EDIT],
    [
      'entries added to an old transfer',
      (id) => `insert into ledger_entries
        select transfer_id, a.id, 'token', 3 - 2 * row_number() over (order by a.balance) from ledger_entries,
          (select * from ledger_accounts where kind = 'user' and balance > 20 limit 2) a
        where account_id = '${id}'`,
      EDIT,
    ],
  ])('%s', async (_name, statement, constraint) => {
    await Promise.all([wallet(50n), wallet(50n)]);
    const account = await wallet(5n);
    expect(await db.execute(sql.raw(statement(account.id))).catch(brokenConstraint)).toBe(
      constraint,
    );
    expect(await balanceOf(db, account)).toBe(5n);
  });
});
