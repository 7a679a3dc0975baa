/**
 * A deposit is whatever an address holds at a final block beyond what the books know of. Reading
 * balances finds BNB that a contract sent, needs no logs, and has nothing to catch up after an outage.
 */
import { CHAIN_ASSETS } from '@houselights/contracts/chain';
import { and, desc, eq, gt, isNull, max, ne, or, sql } from 'drizzle-orm';
import { accounts, coverRevenue, lockAccounts, move, OPERATOR_FUNDS, transfer } from '../ledger';
import type { Tx } from '../../platform/platform';
import { recordTransaction, TITLES } from '../statement';
import { changeHolding, unbackedTokens } from './books';
import { itemise, type Arrival, type Deposit } from './itemise';
import type { Round } from './round';
import { chainAddresses, chainState, chainTransfers } from './tables';
import { HOLDERS_PER_CALL, holdingsAt } from './token';

const IN_TURN_PER_ROUND = 4 * HOLDERS_PER_CALL;

/** How far a worker has come in reading every address in turn. */
export interface Turn {
  lastIndex: number;
  /** The block at which this pass began, or 0 once it has had to put off a deposit. */
  beganAt: number;
  /** Whatever had arrived by this block, at any address, is credited. */
  creditedTo: number;
}

export const FIRST_TURN: Turn = { lastIndex: 0, beganAt: 0, creditedTo: 0 };

/** False if the chain has undone a transfer that the books took as final: its funds are back, and are no deposit. */
async function sendsStand({ platform, rpc, block }: Round, address: string): Promise<boolean> {
  const [booked] = await platform.db
    .select({ nonce: max(chainTransfers.nonce) })
    .from(chainTransfers)
    .where(and(eq(chainTransfers.sender, address), ne(chainTransfers.state, 'open')));
  return booked?.nonce == null || booked.nonce < (await rpc.getTransactionCount(address, block));
}

/** Tokens sent to the treasury first stand behind those that were issued with no chain. Gives the rest. */
async function afterBacking(tx: Tx, amount: bigint): Promise<bigint> {
  const unbacked = await unbackedTokens(tx);
  const backing = amount < unbacked ? amount : unbacked;
  await tx
    .update(chainState)
    .set({ backed: sql`${chainState.backed} + ${String(backing)}::numeric` });
  return amount - backing;
}

async function book(
  tx: Tx,
  userId: string | null,
  deposit: Deposit,
  key: string,
  at: Date,
): Promise<void> {
  const { asset, amount } = deposit;
  const outside = accounts.outside(asset);
  if (userId) {
    await recordTransaction(tx, {
      ...deposit,
      kind: 'deposit',
      status: 'completed',
      title: TITLES.deposit(),
      userId,
      ref: key,
      createdAt: at,
    });
    const legs = move(outside, accounts.user(userId, asset), amount);
    await transfer(tx, { key, kind: 'deposit', legs, at });
    return;
  }
  const funds = asset === 'token' ? await afterBacking(tx, amount) : amount;
  const legs = move(outside, asset === 'token' ? accounts.float : accounts.gas, funds);
  if (funds > 0n) await transfer(tx, { key, kind: 'funding', legs, at });
  await coverRevenue(tx, at);
}

/** Credits all that has arrived at one address: each traced transfer by itself, and any rest as one. */
function credit(
  round: Round,
  { holder: { address, userId }, rest, traced }: Arrival,
): Promise<void> {
  const untraced = CHAIN_ASSETS.map((asset) => ({ asset, amount: rest[asset], txHash: null }));
  const deposits = [...untraced.filter(({ amount }) => amount > 0n), ...traced];
  const wallets = userId ? CHAIN_ASSETS.map((asset) => accounts.user(userId, asset)) : [];
  const key = `deposit:${address}:${round.state.version}`;
  return round.commit(async (tx) => {
    await tx
      .update(chainAddresses)
      .set({ creditedBlock: round.block })
      .where(eq(chainAddresses.address, address));
    await lockAccounts(tx, [...wallets, ...CHAIN_ASSETS.map(accounts.outside), ...OPERATOR_FUNDS]);
    for (const [index, deposit] of deposits.entries()) {
      await changeHolding(tx, address, deposit.asset, deposit.amount);
      await book(tx, userId, deposit, `${key}:${index}`, round.platform.now());
    }
  });
}

const above = (found: bigint, known: bigint): bigint => (found > known ? found - known : 0n);

/** Reads the treasury, the addresses whose owners have looked lately, and the next of the others. */
export async function creditDeposits(
  round: Round,
  unexplained: Set<string>,
  turn: Turn,
): Promise<Turn> {
  const { db, now } = round.platform;
  const watched = await db
    .select()
    .from(chainAddresses)
    .where(or(isNull(chainAddresses.userId), gt(chainAddresses.watchedUntil, now())))
    // The treasury's null sorts first.
    .orderBy(desc(chainAddresses.watchedUntil))
    .limit(HOLDERS_PER_CALL);
  const inTurn = await db
    .select()
    .from(chainAddresses)
    .where(gt(chainAddresses.keyIndex, turn.lastIndex))
    .orderBy(chainAddresses.keyIndex)
    .limit(IN_TURN_PER_ROUND);
  const holders = [...new Map([...watched, ...inTurn].map((one) => [one.address, one])).values()];
  const arrivals: Arrival[] = [];
  let beganAt = turn.lastIndex === 0 ? round.block : turn.beganAt;
  for (const [holder, found] of await holdingsAt(round.rpc, round.state, holders, round.block)) {
    const rest = { token: above(found.token, holder.token), bnb: above(found.bnb, holder.bnb) };
    if (rest.token + rest.bnb === 0n) continue;
    if (unexplained.has(holder.address) || !(await sendsStand(round, holder.address))) beganAt = 0;
    else arrivals.push({ holder, rest, traced: [] });
  }
  await itemise(round, arrivals, turn.creditedTo);
  for (const arrival of arrivals) await credit(round, arrival);
  const lastIndex = inTurn[IN_TURN_PER_ROUND - 1]?.keyIndex ?? 0;
  const creditedTo = Math.max(turn.creditedTo, lastIndex === 0 ? beganAt : 0);
  return { lastIndex, beganAt, creditedTo };
}
