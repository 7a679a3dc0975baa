import { and, eq, isNull, lt, or, sql } from 'drizzle-orm';
import type { Known } from '../chain';
import { chainAddresses } from '../chain/tables';
import { refuse } from '../../platform/http';
import { rowsOf, type Db } from '../../platform/platform';

const WATCHED_MS = 30 * 60 * 1000;

/** The user's deposit address, made at first need. */
export async function depositAddressOf(db: Db, known: Known, userId: string): Promise<string> {
  const [row] = await db.select().from(chainAddresses).where(eq(chainAddresses.userId, userId));
  if (row) return row.address;
  const [next] = await rowsOf<{ index: number }>(
    db,
    sql`select nextval('chain_address_index')::int as index`,
  );
  const keyIndex = Number(next?.index);
  const address = known.connection.depositAddress(keyIndex);
  await db.insert(chainAddresses).values({ address, keyIndex, userId }).onConflictDoNothing();
  return depositAddressOf(db, known, userId);
}

/** Has the worker read this user's address in every round for a while. */
export async function watchAddressOf(db: Db, userId: string, now: Date): Promise<void> {
  const { watchedUntil } = chainAddresses;
  const runningOut = or(
    isNull(watchedUntil),
    lt(watchedUntil, new Date(now.getTime() + WATCHED_MS / 2)),
  );
  await db
    .update(chainAddresses)
    .set({ watchedUntil: new Date(now.getTime() + WATCHED_MS) })
    .where(and(eq(chainAddresses.userId, userId), runningOut));
}

/** The address with the capitals that are its checksum. */
export async function checksummed(address: string): Promise<string> {
  return (await import('ethers')).getAddress(address.toLowerCase());
}

export const refuseField = (field: string, message: string): Error =>
  refuse.invalid(message, { [field]: message });
