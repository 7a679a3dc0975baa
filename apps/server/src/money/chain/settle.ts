import { eq } from 'drizzle-orm';
import type { TransactionReceipt } from 'ethers';
import { accounts, move, transfer } from '../ledger';
import { changeHolding, openTransfers } from './books';
import { endWithdrawal } from './progress';
import type { Round } from './round';
import { chainTransfers, type ChainTransfer } from './tables';
import { paid } from './token';

const BLOCKS_SEARCHED_PER_ROUND = 40;

async function receiptOf(
  { rpc, block }: Round,
  { attempts }: ChainTransfer,
): Promise<TransactionReceipt | null> {
  for (const { hash } of attempts) {
    const receipt = await rpc.getTransactionReceipt(hash);
    if (receipt && receipt.blockNumber <= block) return receipt;
  }
  return null;
}

/**
 * Whether a transaction that the site never signed took this one's nonce. A missing receipt does
 * not prove that, since a node may lag or prune: the other transaction must be found in a block.
 */
async function displaced(
  round: Round,
  { id, sender, nonce, attempts, searchedBlock }: ChainTransfer,
): Promise<boolean> {
  const last = Math.min(round.block, searchedBlock + BLOCKS_SEARCHED_PER_ROUND);
  for (let number = searchedBlock + 1; number <= last; number += 1) {
    const block = await round.rpc.getBlock(number, true);
    if (!block) return false;
    const found = block.prefetchedTransactions.find(
      (one) => one.from === sender && one.nonce === nonce,
    );
    if (found) return attempts.every(({ hash }) => hash !== found.hash);
  }
  await round.commit((tx) =>
    tx.update(chainTransfers).set({ searchedBlock: last }).where(eq(chainTransfers.id, id)),
  );
  return false;
}

function book(
  round: Round,
  sent: ChainTransfer,
  receipt: TransactionReceipt | null,
): Promise<void> {
  const { id, withdrawalId, sender, recipient, asset, amount } = sent;
  const arrived = receipt !== null && paid(round.state, asset, receipt);
  const at = round.platform.now();
  return round.commit(async (tx) => {
    await tx
      .update(chainTransfers)
      .set({ state: arrived ? 'done' : 'failed', signedAt: at })
      .where(eq(chainTransfers.id, id));
    if (arrived) await changeHolding(tx, sender, asset, -amount);
    // A withdrawal to another user's deposit address is left to be found there as a deposit.
    if (arrived && !withdrawalId) await changeHolding(tx, recipient, asset, amount);
    if (withdrawalId)
      await endWithdrawal(tx, withdrawalId, { sent: arrived, txHash: receipt?.hash ?? null, at });
    if (!receipt?.fee) return;
    await changeHolding(tx, sender, 'bnb', -receipt.fee);
    const legs = move(accounts.gas, accounts.outside('bnb'), receipt.fee);
    await transfer(tx, { key: `gas:${id}`, kind: 'gas', legs, at });
  });
}

/** Books the site's own transfers that are final. Gives the addresses whose balances cannot be explained yet. */
export async function settleTransfers(round: Round): Promise<Set<string>> {
  const unexplained = new Set<string>();
  const usedNonces = new Map<string, number>();
  for (const sent of await openTransfers(round.platform.db)) {
    const used =
      usedNonces.get(sent.sender) ??
      (await round.rpc.getTransactionCount(sent.sender, round.block));
    usedNonces.set(sent.sender, used);
    if (sent.nonce >= used) continue;
    const receipt = await receiptOf(round, sent);
    if (receipt || (await displaced(round, sent))) await book(round, sent, receipt);
    else unexplained.add(sent.sender).add(sent.recipient);
  }
  return unexplained;
}
