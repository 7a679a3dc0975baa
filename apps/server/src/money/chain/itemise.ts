/**
 * Tells apart the transfers that make up a rise in a balance, from blocks and receipts, which every
 * node serves. It decides only how the rise is shown: the amount credited is the balance's alone.
 */
import { chainStep, type ChainAsset } from '@houselights/contracts/chain';
import { and, eq } from 'drizzle-orm';
import { toQuantity } from 'ethers';
import type { Round } from './round';
import { CALLS_AT_ONCE, callEach, reasonOf } from './rpc';
import { chainTransfers, type ChainAddress } from './tables';
import { BEP20, type Holding } from './token';

/** A quarter of an hour of BNB Smart Chain. */
const MOST_BLOCKS = 2000;

export interface Deposit {
  asset: ChainAsset;
  amount: bigint;
  txHash: string | null;
}

export interface Arrival {
  holder: ChainAddress;
  /** What no transfer found so far accounts for. */
  rest: Holding;
  /** The oldest first. */
  traced: Deposit[];
}

/** As the node sends it. The library would check every field of thousands that do not concern us. */
interface RawTransaction {
  hash: string;
  from: string;
  to: string | null;
  value: string;
  input: string;
}

async function transactionsIn({ rpc }: Round, number: number): Promise<RawTransaction[]> {
  const block = (await rpc.send('eth_getBlockByNumber', [toQuantity(number), true])) as {
    transactions: RawTransaction[];
  } | null;
  return block?.transactions ?? [];
}

/** The treasury sends an address the gas for its sweep, which is no deposit. */
async function isGas(
  { platform, state }: Round,
  { from, hash }: RawTransaction,
  address: string,
): Promise<boolean> {
  if (from.toLowerCase() !== state.treasury.toLowerCase()) return false;
  const sent = await platform.db
    .select({ attempts: chainTransfers.attempts })
    .from(chainTransfers)
    .where(and(eq(chainTransfers.purpose, 'gas'), eq(chainTransfers.recipient, address)));
  return sent.some(({ attempts }) => attempts.some((attempt) => attempt.hash === hash));
}

/** What one transaction paid to an address. Only one that names the address is worth a receipt. */
async function paidBy(round: Round, sent: RawTransaction, address: string): Promise<Deposit[]> {
  const { tokenAddress, tokenDecimals } = round.state;
  const txHash = sent.hash;
  const lowered = address.toLowerCase();
  if (sent.to?.toLowerCase() === lowered) {
    const amount = BigInt(sent.value);
    return (await isGas(round, sent, address)) ? [] : [{ asset: 'bnb', amount, txHash }];
  }
  if (!sent.input.includes(lowered.slice(2))) return [];
  const receipt = await round.rpc.getTransactionReceipt(txHash);
  return (receipt?.logs ?? []).flatMap((log): Deposit[] => {
    const event = log.address === tokenAddress ? BEP20.parseLog(log) : null;
    if (event?.args[1] !== address) return [];
    return [
      { asset: 'token', amount: BigInt(log.data) * chainStep('token', tokenDecimals), txHash },
    ];
  });
}

const isOpen = ({ holder, rest }: Arrival, block: number): boolean =>
  holder.userId !== null && block > holder.creditedBlock && rest.token + rest.bnb > 0n;

async function trace(
  round: Round,
  arrival: Arrival,
  transactions: RawTransaction[],
): Promise<void> {
  for (const sent of transactions.toReversed()) {
    for (const deposit of (await paidBy(round, sent, arrival.holder.address)).toReversed()) {
      if (deposit.amount === 0n || deposit.amount > arrival.rest[deposit.asset]) continue;
      arrival.rest[deposit.asset] -= deposit.amount;
      arrival.traced.unshift(deposit);
    }
  }
}

/** Goes back from the round's block, no further than `afterBlock`, until each arrival is accounted for. */
export async function itemise(
  round: Round,
  arrivals: Arrival[],
  afterBlock: number,
): Promise<void> {
  const floor = Math.max(afterBlock, round.block - MOST_BLOCKS);
  try {
    for (let top = round.block; top > floor; top -= CALLS_AT_ONCE) {
      const numbers = Array.from({ length: CALLS_AT_ONCE }, (_, back) => top - back).filter(
        (number) => number > floor && arrivals.some((arrival) => isOpen(arrival, number)),
      );
      if (numbers.length === 0) return;
      const blocks = await callEach(numbers, async (number) => ({
        number,
        transactions: await transactionsIn(round, number),
      }));
      for (const { number, transactions } of blocks) {
        for (const arrival of arrivals) {
          if (isOpen(arrival, number)) await trace(round, arrival, transactions);
        }
      }
    }
  } catch (error) {
    // Nobody's money waits for the sake of its rows.
    round.platform.log.warn(
      { reason: reasonOf(error) },
      'A deposit was credited without its transaction',
    );
  }
}
