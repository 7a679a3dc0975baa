import type { DonationRecipient } from '@houselights/contracts/checkout';
import { and, desc, eq, or } from 'drizzle-orm';
import { isListed, items } from '../../catalogue/items';
import { toImage } from '../../platform/images';
import type { Db, Tx } from '../../platform/platform';
import { charities } from './tables';

const MOST_STARS = 200;

/** Adds a charity, or replaces the one with that id. */
export async function putCharity(tx: Tx, charity: typeof charities.$inferInsert): Promise<void> {
  await tx
    .insert(charities)
    .values(charity)
    .onConflictDoUpdate({ target: charities.id, set: charity });
}

/** The charities and the best-known stars, with `starId` among them however little known. */
export async function listRecipients(
  db: Db,
  starId: string | undefined,
): Promise<DonationRecipient[]> {
  const causes = await db
    .select()
    .from(charities)
    .where(eq(charities.listed, true))
    .orderBy(charities.title);
  const asked = starId ? and(eq(items.id, starId), eq(items.status, 'published')) : undefined;
  const stars = await db
    .select({ id: items.id, title: items.title, artwork: items.artwork })
    .from(items)
    .where(and(eq(items.kind, 'star'), or(isListed, asked)))
    .orderBy(...(asked ? [desc(asked)] : []), desc(items.popularity), items.id)
    .limit(MOST_STARS);
  const as =
    (kind: DonationRecipient['kind']) =>
    ({ id, title, artwork }: (typeof stars)[number]): DonationRecipient => ({
      _id: id,
      kind,
      title,
      artwork: toImage(artwork),
    });
  return [...causes.map(as('charity')), ...stars.map(as('star'))];
}
