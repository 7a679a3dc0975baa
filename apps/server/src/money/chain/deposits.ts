/**
 * A deposit is whatever an address holds at a final block beyond what the books know of. Reading
 * balances finds BNB that a contract sent, needs no logs, and has nothing to catch up after an outage.
 */
import { CHAIN_ASSETS, chainStep, type ChainAsset } from '@houselights/contracts/chain';
import { and, desc, eq, gt, isNull, max, ne, or, sql } from 'drizzle-orm';
import { accounts, move, transfer } from '../ledger';
import type { Tx } from '../../platform/platform';
import { recordTransaction } from '../statement';
import { changeHolding, unbackedTokens } from './books';
import type { Round } from './round';
import { chainAddresses, chainState, chainTransfers, type ChainAddress } from './tables';
import { BEP20, HOLDERS_PER_CALL, holdingsAt } from './token';

const IN_TURN_PER_ROUND = 4 * HOLDERS_PER_CALL;
const LOG_BLOCKS = 1000;

interface Arrival {
  holder: ChainAddress;
  asset: ChainAsset;
  amount: bigint;
}

/** Only for the statement's link, so a node that refuses logs costs nothing more than that. */
async function hashOf(
  { rpc, state, block }: Round,
  { holder, asset, amount }: Arrival,
): Promise<string | null> {
  if (asset !== 'token' || !holder.userId) return null;
  const topics = BEP20.encodeFilterTopics('Transfer', [null, holder.address]);
  const range = { fromBlock: Math.max(0, block - LOG_BLOCKS), toBlock: block };
  const last = (
    await rpc.getLogs({ address: state.tokenAddress, topics, ...range }).catch(() => [])
  ).at(-1);
  return last && BigInt(last.data) * chainStep(asset, state.tokenDecimals) === amount
    ? last.transactionHash
    : null;
}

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

async function credit(round: Round, arrival: Arrival): Promise<void> {
  const { holder, asset, amount } = arrival;
  const { address, userId } = holder;
  const txHash = await hashOf(round, arrival);
  const key = `deposit:${address}:${round.state.version}`;
  const at = round.platform.now();
  const outside = accounts.outside(asset);
  await round.commit(async (tx) => {
    await changeHolding(tx, address, asset, amount);
    if (userId) {
      const row = {
        kind: 'deposit',
        status: 'completed',
        title: 'Received at your deposit address',
      } as const;
      await recordTransaction(tx, {
        ...row,
        userId,
        ref: key,
        asset,
        amount,
        txHash,
        createdAt: at,
      });
      await transfer(tx, {
        key,
        kind: 'deposit',
        legs: move(outside, accounts.user(userId, asset), amount),
        at,
      });
      return;
    }
    const funds = asset === 'token' ? await afterBacking(tx, amount) : amount;
    const legs = move(outside, asset === 'token' ? accounts.float : accounts.gas, funds);
    if (funds > 0n) await transfer(tx, { key, kind: 'funding', legs, at });
  });
}

/**
 * Reads the treasury, the addresses whose owners are looking, and the next of the others after
 * `lastIndex`. Gives the index to go on from.
 */
export async function creditDeposits(
  round: Round,
  unexplained: Set<string>,
  lastIndex: number,
): Promise<number> {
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
    .where(gt(chainAddresses.keyIndex, lastIndex))
    .orderBy(chainAddresses.keyIndex)
    .limit(IN_TURN_PER_ROUND);
  const holders = [...new Map([...watched, ...inTurn].map((one) => [one.address, one])).values()];
  for (const [holder, found] of await holdingsAt(round.rpc, round.state, holders, round.block)) {
    const arrived = CHAIN_ASSETS.filter((asset) => found[asset] > holder[asset]);
    if (arrived.length === 0 || unexplained.has(holder.address)) continue;
    if (!(await sendsStand(round, holder.address))) continue;
    for (const asset of arrived)
      await credit(round, { holder, asset, amount: found[asset] - holder[asset] });
  }
  return inTurn[IN_TURN_PER_ROUND - 1]?.keyIndex ?? 0;
}
