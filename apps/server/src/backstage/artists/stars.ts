import { t } from '@houselights/contracts/i18n';
import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import { items, searchable } from '../../catalogue/items';
import { idField, refuse } from '../../platform/http';
import { containing, type Db } from '../../platform/platform';

/** A condition on `items`: the stars that have not been deleted, by name. */
export const starsNamed = (search = ''): SQL | undefined =>
  and(
    eq(items.kind, 'star'),
    sql`items.id not in (select item_id from item_marks where deleted)`,
    or(containing(search, items.title), containing(searchable(search), items.searchTitle)),
  );

export async function getStar(db: Db, id: string): Promise<{ id: string; title: string }> {
  const [star] = idField().isValidSync(id)
    ? await db
        .select({ id: items.id, title: items.title })
        .from(items)
        .where(and(eq(items.id, id), starsNamed()))
    : [];
  if (!star) throw refuse.notFound(t('That star was not found.'));
  return star;
}
