import { eq, inArray, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/platform';
import { indexedText, searchable } from './searchable';
import { items, searchBacklog, type ItemRow } from './tables';

const BATCH = 1000;
const stars = alias(items, 'stars');

export type Described = Pick<
  typeof items.$inferInsert,
  'title' | 'description' | 'category' | 'location'
>;
export type SearchColumns = Pick<ItemRow, 'searchTitle' | 'searchText'>;

export function searchColumnsOf(item: Described, star: string | null | undefined): SearchColumns {
  const fields = [item.title, star, item.category, item.location, item.description];
  return {
    searchTitle: searchable(item.title),
    searchText: indexedText(fields.filter(Boolean).join('\n')),
  };
}

/** False once nothing is left. */
function indexBatch(db: Db): Promise<boolean> {
  return db.transaction(async (tx) => {
    const next = await tx
      .select()
      .from(searchBacklog)
      .limit(BATCH)
      .for('update', { skipLocked: true });
    if (next.length === 0) return false;
    const ids = next.map(({ itemId }) => itemId);
    const rows = await tx
      .select({ item: items, star: stars.title })
      .from(items)
      .leftJoin(stars, eq(stars.id, items.starId))
      .where(inArray(items.id, ids));
    const fresh = rows.map(({ item, star }) => ({
      id: item.id,
      was: item.searchText,
      ...searchColumnsOf(item, star),
    }));
    // An item that another process has saved meanwhile is indexed already.
    await tx.execute(sql`
      update items set search_title = "searchTitle", search_text = "searchText"
      from json_to_recordset(${JSON.stringify(fresh)}::text::json)
        as fresh (id uuid, was text, "searchTitle" text, "searchText" text)
      where items.id = fresh.id and search_text = was
        and (search_title, search_text) <> ("searchTitle", "searchText")`);
    await tx.delete(searchBacklog).where(inArray(searchBacklog.itemId, ids));
    return true;
  });
}

/** Indexes again the items that a migration has listed. Cut short, it carries on at the next start. */
export async function indexBacklog(db: Db): Promise<void> {
  while (await indexBatch(db));
}
