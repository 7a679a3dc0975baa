import type { ChainAsset } from '@houselights/contracts/chain';
import { eq, sql } from 'drizzle-orm';
import { accounts, balanceOf } from '../ledger';
import type { Db, Tx } from '../../platform/platform';
import {
  chainAddresses,
  chainState,
  chainTransfers,
  type ChainState,
  type ChainTransfer,
} from './tables';

/** Undefined until a worker has reached the chain. */
export async function readState(db: Db): Promise<ChainState | undefined> {
  return (await db.select().from(chainState))[0];
}

export function openTransfers(db: Db): Promise<ChainTransfer[]> {
  return db
    .select()
    .from(chainTransfers)
    .where(eq(chainTransfers.state, 'open'))
    .orderBy(chainTransfers.nonce);
}

/** The most that a transfer can cost in gas. */
export function maxFee({ gasLimit, attempts }: ChainTransfer): bigint {
  return gasLimit * BigInt(attempts[0].gasPriceWei);
}

export const total = (amounts: bigint[]): bigint => amounts.reduce((sum, one) => sum + one, 0n);

/** The most of an asset that these transfers take from their senders. */
export function leaving(transfers: ChainTransfer[], asset: ChainAsset): bigint {
  return total(
    transfers.map(
      (one) => (one.asset === asset ? one.amount : 0n) + (asset === 'bnb' ? maxFee(one) : 0n),
    ),
  );
}

export async function changeHolding(
  tx: Tx,
  address: string,
  asset: ChainAsset,
  by: bigint,
): Promise<void> {
  await tx
    .update(chainAddresses)
    .set({ [asset]: sql`${chainAddresses[asset]} + ${String(by)}::numeric` })
    .where(eq(chainAddresses.address, address));
}

/** Tokens that the ledger issued with no chain, and that the treasury has yet to receive. */
export async function unbackedTokens(db: Db): Promise<bigint> {
  return -(await balanceOf(db, accounts.issued)) - ((await readState(db))?.backed ?? 0n);
}
