import type { View } from '@houselights/contracts/catalogue';
import { and, eq, inArray, lte, notInArray, or } from 'drizzle-orm';
import { addPopularity, items } from '../../catalogue/items';
import type { Tx } from '../../platform/platform';
import { views, watchHistory } from './tables';

/** One opening of the player, and the saved position that it found. */
interface Viewing {
  id: string;
  foundS?: number;
}

/** Gives the position that stands. A viewing never sets back one that another has saved since it began. */
export async function recordPosition(
  tx: Tx,
  entry: typeof watchHistory.$inferInsert,
  viewing?: Viewing,
): Promise<number> {
  const { userId, itemId, positionS, viewingId } = watchHistory;
  const row = { ...entry, viewingId: viewing?.id ?? null };
  const [saved] = await tx
    .insert(watchHistory)
    .values(row)
    .onConflictDoUpdate({
      target: [userId, itemId],
      set: row,
      setWhere:
        viewing &&
        or(
          eq(viewingId, viewing.id),
          eq(positionS, viewing.foundS ?? 0),
          lte(positionS, entry.positionS),
        ),
    })
    .returning({ positionS });
  if (saved) return saved.positionS;
  const [kept = entry] = await tx
    .select({ positionS })
    .from(watchHistory)
    .where(and(eq(userId, entry.userId), eq(itemId, entry.itemId)));
  return kept.positionS;
}

/**
 * Counts the views that are new, and gives how many those were. One of an item that has gone is
 * dropped: refusing the batch would make the browser send it for ever.
 */
export async function recordViews(
  tx: Tx,
  userId: string,
  batch: View[],
  now: Date,
): Promise<number> {
  const known = await tx
    .select({ id: items.id })
    .from(items)
    .where(
      and(
        inArray(
          items.id,
          batch.map((view) => view.itemId),
        ),
        eq(items.status, 'published'),
        // Their popularity is their followers.
        notInArray(items.kind, ['star', 'channel']),
      ),
    );
  const countable = batch
    .filter((view) => known.some(({ id }) => id === view.itemId))
    .sort((a, b) => a.id.localeCompare(b.id));
  if (countable.length === 0) return 0;
  const fresh = await tx
    .insert(views)
    .values(countable.map((view) => ({ ...view, userId, createdAt: now })))
    .onConflictDoNothing()
    .returning({ itemId: views.itemId });
  const counts = new Map<string, number>();
  for (const { itemId } of fresh) counts.set(itemId, (counts.get(itemId) ?? 0) + 1);
  await addPopularity(tx, counts);
  return fresh.length;
}
