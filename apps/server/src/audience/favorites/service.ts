import type { ItemKind } from '@houselights/contracts/catalogue';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { addPopularity, items, type ItemRecord } from '../../catalogue/items';
import type { Tx } from '../../platform/platform';
import { favorites } from './tables';

const FOLLOWED: ItemKind[] = ['star', 'channel'];

const chosen = (userId: string, itemId: string): SQL | undefined =>
  and(eq(favorites.userId, userId), eq(favorites.itemId, itemId));

/** Safe to repeat: the follower count moves only when the choice does. */
export async function setFavorite(
  tx: Tx,
  userId: string,
  item: Pick<ItemRecord, 'id' | 'kind'>,
  favorite: boolean,
  now: Date,
): Promise<void> {
  const changed = favorite
    ? await tx
        .insert(favorites)
        .values({ userId, itemId: item.id, createdAt: now })
        .onConflictDoNothing()
        .returning()
    : await tx.delete(favorites).where(chosen(userId, item.id)).returning();
  if (changed.length > 0 && FOLLOWED.includes(item.kind)) {
    await addPopularity(tx, new Map([[item.id, favorite ? 1 : -1]]));
  }
}

export async function forgetFavorites(tx: Tx, userId: string): Promise<void> {
  const followed = await tx
    .select({ id: items.id })
    .from(favorites)
    .innerJoin(items, eq(items.id, favorites.itemId))
    .where(and(eq(favorites.userId, userId), inArray(items.kind, FOLLOWED)));
  await addPopularity(tx, new Map(followed.map(({ id }) => [id, -1])));
  await tx.delete(favorites).where(eq(favorites.userId, userId));
}
