import { eq, sql } from 'drizzle-orm';
import type { Known } from '../chain';
import { chainAddresses } from '../chain/tables';
import { refuse } from '../../platform/http';
import { rowsOf, type Db } from '../../platform/platform';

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

/** The address with the capitals that are its checksum. */
export async function checksummed(address: string): Promise<string> {
  return (await import('ethers')).getAddress(address.toLowerCase());
}

export const refuseField = (field: string, message: string): Error =>
  refuse.invalid(message, { [field]: message });
