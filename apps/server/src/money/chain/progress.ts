import { shortAddress } from '@houselights/contracts/chain';
import { eq } from 'drizzle-orm';
import { accounts, lockAccounts, move, requireNoDebt, transfer } from '../ledger';
import type { Tx } from '../../platform/platform';
import { recordTransaction, TITLES } from '../statement';
import { withdrawals, type Withdrawal } from './tables';

const STATUS_OF = {
  queued: 'pending',
  signed: 'pending',
  completed: 'completed',
  returned: 'failed',
} as const;

/** A withdrawal's steps in the ledger and on the user's statement. */
async function show(
  tx: Tx,
  { id, userId, asset, address, amount, state, createdAt }: Withdrawal,
  txHash: string | null,
): Promise<void> {
  const ref = `withdrawal:${id}`;
  await recordTransaction(tx, {
    status: STATUS_OF[state],
    title: TITLES[state](shortAddress(address)),
    userId,
    ref,
    kind: 'withdrawal',
    asset,
    amount: -amount,
    txHash,
    createdAt,
  });
}

async function advance(
  tx: Tx,
  id: string,
  state: Withdrawal['state'],
  txHash: string | null,
): Promise<Withdrawal> {
  const [withdrawal] = await tx
    .update(withdrawals)
    .set({ state })
    .where(eq(withdrawals.id, id))
    .returning();
  if (!withdrawal) throw new Error(`There is no withdrawal ${id}.`);
  await show(tx, withdrawal, txHash);
  return withdrawal;
}

/** Takes the amount from the user's balance, for a worker to send. */
export async function queueWithdrawal(
  tx: Tx,
  asked: Omit<Withdrawal, 'id' | 'state'>,
): Promise<Withdrawal> {
  const withdrawal = { ...asked, id: crypto.randomUUID(), state: 'queued' } as const;
  const { id, userId, asset, amount, createdAt: at } = withdrawal;
  await tx.insert(withdrawals).values(withdrawal);
  await requireNoDebt(tx, userId, at);
  const legs = move(accounts.user(userId, asset), accounts.withdrawing(asset), amount);
  await transfer(tx, { key: `withdrawal:${id}`, kind: 'withdrawal', legs, at });
  await show(tx, withdrawal, null);
  return withdrawal;
}

export async function markSigned(tx: Tx, id: string, txHash: string): Promise<void> {
  await advance(tx, id, 'signed', txHash);
}

/** Both endings share one key, so the ledger itself refuses a withdrawal that is both sent and returned. */
export async function endWithdrawal(
  tx: Tx,
  id: string,
  ending: { sent: boolean; txHash: string | null; at: Date },
): Promise<void> {
  const { sent, txHash, at } = ending;
  const { userId, asset, amount, fee } = await advance(
    tx,
    id,
    sent ? 'completed' : 'returned',
    txHash,
  );
  const held = accounts.withdrawing(asset);
  const legs = sent
    ? [
        ...move(held, accounts.outside(asset), amount - fee),
        ...move(held, accounts.revenue(asset), fee),
      ]
    : move(held, accounts.user(userId, asset), amount);
  // The gas is booked next, in the same transaction.
  await lockAccounts(tx, [
    ...legs.map(({ account }) => account),
    accounts.gas,
    accounts.outside('bnb'),
  ]);
  await transfer(tx, {
    key: `withdrawal-end:${id}`,
    kind: sent ? 'withdrawalSent' : 'withdrawalReturned',
    legs,
    at,
  });
}
