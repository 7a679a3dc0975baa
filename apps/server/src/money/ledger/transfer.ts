import { phrase } from '@houselights/contracts/i18n';
import { eq, sql } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import { refuse, type Refused } from '../../platform/http';
import { preparedRows, type Tx } from '../../platform/platform';
import { accounts, type Account } from './accounts';
import { ledgerTransfers } from './tables';

export interface Leg {
  account: Account;
  /** Base units: above zero into the account, below zero out of it. */
  amount: bigint;
  /** On a user's account: what it cannot cover becomes their debt, and what it gains repays that first. */
  onCredit?: boolean;
}

export interface Transfer {
  /** Names the event, such as `deposit:<hash>:<log index>`. It moves money once. */
  key: string;
  kind: string;
  /** They sum to zero in each asset. */
  legs: Leg[];
  at: Date;
}

/** The two legs that take an amount from one account to another. */
export function move(from: Account, to: Account, amount: bigint): Leg[] {
  if (amount < 0n) throw new RangeError('An amount to move cannot be below zero.');
  return [
    { account: from, amount: -amount },
    { account: to, amount },
  ];
}

const debtBeside = ({ ownerId, asset }: Account): Account => accounts.debt(String(ownerId), asset);

interface Locked {
  id: string;
  balance: string;
  closed: boolean;
}

const lockListed = preparedRows<{ wanted: string }, Locked>(
  ({ wanted }) => sql`select id, balance::text, closed from ledger_lock(${wanted}::text::jsonb)`,
);

const lockRows = (tx: Tx, wanted: Account[]): Promise<Locked[]> =>
  lockListed(tx, { wanted: JSON.stringify(wanted) });

const balancesIn = (rows: Locked[]): Map<string, bigint> =>
  new Map(rows.map(({ id, balance }) => [id, BigInt(balance)]));

/**
 * Locks the accounts until `tx` ends, and gives their balances by id. A transaction that makes
 * several transfers calls this first with every account, so that it cannot deadlock with another.
 */
export async function lockAccounts(tx: Tx, wanted: Account[]): Promise<Map<string, bigint>> {
  return balancesIn(await lockRows(tx, wanted));
}

/** Every account that the legs may change. */
export const accountsIn = (legs: Leg[]): Account[] =>
  legs.flatMap(({ account, onCredit }) => (onCredit ? [account, debtBeside(account)] : account));

/**
 * Locks the legs' accounts. The operator gets what would reach a closed one, and pays what would
 * be taken back from it. The lock shows whether it is closed, so no deletion can slip in between.
 */
async function lockLegs(
  tx: Tx,
  asked: Leg[],
): Promise<{ legs: Leg[]; balances: Map<string, bigint> }> {
  const rows = await lockRows(tx, accountsIn(asked));
  const closed = new Set(rows.filter((row) => row.closed).map(({ id }) => id));
  const inherited = ({ account, amount, onCredit }: Leg): boolean =>
    closed.has(account.id) && (amount > 0n || onCredit === true);
  if (!asked.some(inherited)) return { legs: asked, balances: balancesIn(rows) };
  return lockLegs(
    tx,
    asked.map((leg) =>
      inherited(leg) ? { account: accounts.revenue(leg.account.asset), amount: leg.amount } : leg,
    ),
  );
}

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);

/** One entry for each account that changes, with debts booked or repaid. */
function entriesOf(legs: Leg[], balances: Map<string, bigint>): Leg[] {
  const entries = new Map<string, Leg>();
  const standing = ({ id }: Account): bigint =>
    (balances.get(id) ?? 0n) + (entries.get(id)?.amount ?? 0n);
  const add = (account: Account, amount: bigint): void =>
    void entries.set(account.id, {
      account,
      amount: amount + (entries.get(account.id)?.amount ?? 0n),
    });
  for (const { account, amount, onCredit } of legs) {
    if (!onCredit) {
      add(account, amount);
      continue;
    }
    const debt = debtBeside(account);
    const toDebt =
      amount < 0n ? least(0n, standing(account) + amount) : least(amount, -standing(debt));
    add(debt, toDebt);
    add(account, amount - toDebt);
  }
  return [...entries.values()].filter(({ amount }) => amount !== 0n);
}

/** The database refuses these as well; found here first, they get a message and spare the transaction. */
function overdraft(entries: Leg[], balances: Map<string, bigint>): Refused | undefined {
  const short = entries.filter(
    ({ account, amount }) => (balances.get(account.id) ?? 0n) + amount < 0n,
  );
  if (short.some(({ account }) => account.kind === 'user')) {
    return refuse.because('lowBalance', phrase('The balance is too low for this.'));
  }
  if (short.some(({ account }) => account.kind === 'float')) {
    return refuse.because(
      'floatEmpty',
      phrase('The site is out of tokens for now. Try again later.'),
    );
  }
  return undefined;
}

const post = preparedRows<Omit<Transfer, 'legs'> & { fingerprint: string; entries: string }>(
  ({ key, fingerprint, kind, at, entries }) => sql`with fresh as (
      insert into ledger_transfers (key, fingerprint, kind, created_at)
      values (${key}, ${fingerprint}, ${kind}, ${at})
      on conflict (key) do nothing returning id
    ), entered as (
      insert into ledger_entries (transfer_id, account_id, asset, amount)
      select fresh.id, e.id, e.asset, e.amount from fresh,
        jsonb_to_recordset(${entries}::text::jsonb) as e (id text, asset text, amount numeric)
    ) select id from fresh`,
);

/**
 * The one way in which a balance changes. False when the key has been posted already. Refuses with
 * 402 when a user cannot cover it and 409 when the float cannot, and then has written nothing.
 */
export async function transfer(tx: Tx, { key, kind, legs, at }: Transfer): Promise<boolean> {
  const fingerprint = createHash('sha256')
    .update(String(legs.map(({ account, amount }) => `${account.id} ${amount}`).sort()))
    .digest('base64url');
  const { legs: payable, balances } = await lockLegs(tx, legs);
  const entries = entriesOf(payable, balances);
  const refusal = overdraft(entries, balances);
  if (!refusal) {
    const rows = entries.map(({ account: { id, asset }, amount }) => ({
      id,
      asset,
      amount: String(amount),
    }));
    const posted = await post(tx, { key, fingerprint, kind, at, entries: JSON.stringify(rows) });
    if (posted.length > 0) return true;
  }
  const [earlier] = await tx.select().from(ledgerTransfers).where(eq(ledgerTransfers.key, key));
  if (earlier?.fingerprint === fingerprint) return false;
  if (!earlier && refusal) throw refusal;
  throw refuse.because('keyReused', phrase('That key has been used already, for another amount.'));
}
