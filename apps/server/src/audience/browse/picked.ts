import type { Item } from '@houselights/contracts/catalogue';
import { SHELF_KINDS, type PickedItem } from '@houselights/contracts/console';
import { and, eq, inArray, ne, or, sql } from 'drizzle-orm';
import { isListed, items, selectItems, shows } from '../../catalogue/items';
import type { Db } from '../../platform/platform';
import { isOnTheBill } from './lists';

/** Picking something never shows what the public lists leave out. */
const isShown = and(isListed, or(ne(items.kind, 'program'), isOnTheBill));

export const inOrderOf = <T extends { _id: string }>(ids: string[], found: T[]): T[] =>
  ids.flatMap((id) => found.find(({ _id }) => _id === id) ?? []);

/** What a picked shelf shows. */
export async function pickedItems(db: Db, ids: string[]): Promise<Item[]> {
  if (ids.length === 0) return [];
  const where = and(inArray(items.id, ids), isShown);
  return inOrderOf(ids, await selectItems(db, { where }, { page: 1, limit: ids.length }));
}

/** Those of the ids that a shelf can hold, whether or not they are shown now. */
export function describePicked(db: Db, ids: string[]): Promise<PickedItem[]> {
  return db
    .select({ _id: items.id, title: items.title, shown: sql<boolean>`coalesce(${isShown}, false)` })
    .from(items)
    .leftJoin(shows, eq(shows.itemId, items.id))
    .where(and(inArray(items.id, ids), inArray(items.kind, SHELF_KINDS)));
}
