import { eq, max } from 'drizzle-orm';
import { isError, keccak256 } from 'ethers';
import { accounts, balanceOf } from '../ledger';
import { leaving, maxFee, openTransfers, total } from './books';
import { markSigned } from './progress';
import type { Round } from './round';
import { reasonOf } from './rpc';
import {
  chainAddresses,
  chainTransfers,
  type Attempt,
  type ChainAddress,
  type ChainTransfer,
} from './tables';
import { callFor, type Holding, type Payment } from './token';

export const STUCK_AFTER_MS = 2 * 60 * 1000;
export const PLAIN_GAS = 21_000n;
/** A recipient that burns more than this is not paid. */
const MAX_GAS = 300_000n;

export type Order = Payment &
  Pick<ChainTransfer, 'purpose' | 'sender' | 'gasLimit'> & { withdrawalId?: string };

async function holderOf({ platform }: Round, address: string): Promise<ChainAddress> {
  const [holder] = await platform.db
    .select()
    .from(chainAddresses)
    .where(eq(chainAddresses.address, address));
  if (!holder) throw new Error(`${address} is not one of the site’s addresses.`);
  return holder;
}

/** What an address can still send, and the operator's gas that no open transfer has a claim on. */
export async function spendable(round: Round, address: string): Promise<Holding & { gas: bigint }> {
  const { db } = round.platform;
  const open = await openTransfers(db);
  const own = open.filter(({ sender }) => sender === address);
  const { token, bnb } = await holderOf(round, address);
  return {
    token: token - leaving(own, 'token'),
    bnb: bnb - leaving(own, 'bnb'),
    gas: (await balanceOf(db, accounts.gas)) - total(open.map(maxFee)),
  };
}

export async function gasPrice({ rpc }: Round): Promise<bigint> {
  return BigInt((await rpc.send('eth_gasPrice', [])) as string);
}

/** The gas to allow a payment, or null if the chain would refuse it. */
export async function gasFor(round: Round, from: string, payment: Payment): Promise<bigint | null> {
  try {
    const gas = await round.rpc.estimateGas({ from, ...callFor(round.state, payment) });
    if (gas > MAX_GAS) return null;
    // A token costs more to send once the recipient's balance has gone back to zero.
    return gas === PLAIN_GAS ? gas : gas + 30_000n;
  } catch (error) {
    if (isError(error, 'CALL_EXCEPTION') && /revert|invalid|evm error|gas/i.test(reasonOf(error)))
      return null;
    throw error;
  }
}

async function sign(
  round: Round,
  order: Omit<Order, 'withdrawalId'> & { nonce: number },
  price: bigint,
): Promise<Attempt> {
  const { keyIndex } = await holderOf(round, order.sender);
  const { nonce, gasLimit } = order;
  const raw = await round.keys.signer(keyIndex).signTransaction({
    ...callFor(round.state, order),
    ...{ type: 0, chainId: round.state.chainId, nonce, gasLimit, gasPrice: price },
  });
  return { raw, hash: keccak256(raw), gasPriceWei: String(price) };
}

/** A refusal changes nothing: the transfer stays open until a final block shows what became of its nonce. */
async function broadcast({ rpc, platform }: Round, { raw, hash }: Attempt): Promise<void> {
  await rpc.send('eth_sendRawTransaction', [raw]).catch((error: unknown) => {
    const reason = reasonOf(error);
    if (!/already|known|nonce too low/i.test(reason))
      platform.log.warn({ hash, reason }, 'The chain did not take a transfer');
  });
}

/** Signs, records, and only then broadcasts: after a crash the same bytes are sent again, never new ones. */
export async function send(round: Round, order: Order, price: bigint): Promise<void> {
  const { db, now } = round.platform;
  const [last] = await db
    .select({ nonce: max(chainTransfers.nonce) })
    .from(chainTransfers)
    .where(eq(chainTransfers.sender, order.sender));
  const nonce = Math.max(
    (last?.nonce ?? -1) + 1,
    await round.rpc.getTransactionCount(order.sender, 'latest'),
  );
  const attempt = await sign(round, { ...order, nonce }, price);
  await round.commit(async (tx) => {
    await tx.insert(chainTransfers).values({
      ...order,
      nonce,
      attempts: [attempt],
      signedAt: now(),
      searchedBlock: round.block,
      state: 'open',
    });
    if (order.withdrawalId) await markSigned(tx, order.withdrawalId, attempt.hash);
  });
  await broadcast(round, attempt);
}

/** A stuck transfer at a higher gas price, or null if that is more than may be paid. */
async function outbid(round: Round, stuck: ChainTransfer): Promise<Attempt | null> {
  const offered = BigInt(stuck.attempts[0].gasPriceWei);
  const [raised, asked] = [offered + offered / 4n + 1n, await gasPrice(round)];
  const price = asked > raised ? asked : raised;
  const extra = (price - offered) * stuck.gasLimit;
  const { bnb, gas } = await spendable(round, stuck.sender);
  if (price > round.settings.maxGasPriceWei || extra > bnb || extra > gas) return null;
  const attempt = await sign(round, stuck, price);
  await round.commit(async (tx) => {
    await tx
      .update(chainTransfers)
      .set({ attempts: [attempt, ...stuck.attempts], signedAt: round.platform.now() })
      .where(eq(chainTransfers.id, stuck.id));
    if (stuck.withdrawalId) await markSigned(tx, stuck.withdrawalId, attempt.hash);
  });
  return attempt;
}

/** Sends again whatever is not in a block, since a node may have dropped it or never have had it. */
export async function pushOpenTransfers(round: Round): Promise<void> {
  const { db, now } = round.platform;
  for (const open of await openTransfers(db)) {
    if (open.nonce < (await round.rpc.getTransactionCount(open.sender, 'latest'))) continue;
    const stuck = now().getTime() - open.signedAt.getTime() >= STUCK_AFTER_MS;
    await broadcast(round, (stuck && (await outbid(round, open))) || open.attempts[0]);
  }
}
