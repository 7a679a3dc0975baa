/** What an announcement may say at this moment. It is asked afresh whenever anyone is told. */
import type { News } from '@houselights/contracts/notifications';
import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import { isListed, items, selectItems } from '../../catalogue/items';
import type { Db } from '../../platform/platform';
import { announcements } from './tables';

/** A condition on `items`: anyone can find it, and its star if it has one. A show that awaits approval is a draft. */
export const isPublic: SQL = sql`${isListed}
  and coalesce((select s.status = 'published' from items s where s.id = items.star_id), true)`;

/** To select from beside `items`: its own star, and the other public stars of its line-up. */
export const itsStars: SQL = sql`(select items.star_id as id, false as guest where items.star_id is not null
  union all select s.id, true from line_ups billed join items s on s.id = billed.star_id
  where billed.subject_id = items.id and s.status = 'published' and s.id is distinct from items.star_id) stars`;

const itsItems = sql`announced_items told
  join items on items.id = told.item_id left join programs on programs.item_id = items.id
  where told.announcement_id = announcements.id
    and exists (select from ${itsStars} where stars.id = announcements.star_id)
    and ${isPublic} and coalesce(programs.state not in ('cancelled', 'ended'), true)`;

/** A condition on `announcements`. */
export const hasSomethingToShow: SQL = sql`exists (select from ${itsItems})`;

/** By announcement. Those with nothing left to show are missing. */
export async function newsOf(db: Db, ids: string[]): Promise<Map<string, News>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .select({
      id: announcements.id,
      kind: announcements.kind,
      starId: announcements.starId,
      star: items.title,
      itemId: sql<string | null>`(select items.id from ${itsItems}
        order by items.published_at desc, items.id limit 1)`,
      count: sql<number>`(select count(*)::int from ${itsItems})`,
    })
    .from(announcements)
    // The join makes Drizzle name each column's table, which the subqueries need.
    .innerJoin(items, eq(items.id, announcements.starId))
    .where(inArray(announcements.id, ids));
  const itemIds = rows.flatMap(({ itemId }) => itemId ?? []);
  const paging = { page: 1, limit: ids.length };
  const found = await selectItems(db, { where: inArray(items.id, itemIds) }, paging);
  return new Map(
    rows.flatMap(({ id, kind, starId, star, itemId, count }) => {
      const item = found.find(({ _id }) => _id === itemId);
      const guest = item?.star?._id !== starId && { guest: star };
      return item ? [[id, { kind, item, more: count - 1, ...guest }] as const] : [];
    }),
  );
}
