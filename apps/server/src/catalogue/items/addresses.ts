import { eq } from 'drizzle-orm';
import type { Db, Tx } from '../../platform/platform';
import { formerAddresses, items } from './tables';

/** The id of the star that has the page address, or else of the one that had it. */
export async function starAt(db: Db, urlId: string): Promise<string | undefined> {
  const [present] = await db.select({ id: items.id }).from(items).where(eq(items.urlId, urlId));
  if (present) return present.id;
  const [former] = await db.select().from(formerAddresses).where(eq(formerAddresses.urlId, urlId));
  return former?.starId;
}

/** Call it before a star moves to `urlId`. */
export async function rememberAddress(tx: Tx, starId: string, urlId: string): Promise<void> {
  const [star] = await tx.select({ urlId: items.urlId }).from(items).where(eq(items.id, starId));
  if (!star?.urlId || star.urlId === urlId) return;
  await tx.delete(formerAddresses).where(eq(formerAddresses.urlId, urlId));
  await tx
    .insert(formerAddresses)
    .values({ urlId: star.urlId, starId })
    .onConflictDoUpdate({ target: formerAddresses.urlId, set: { starId } });
}
