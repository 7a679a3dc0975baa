import type { Page } from '@houselights/contracts/api';
import type { Detailed, Item } from '@houselights/contracts/catalogue';
import { and, eq, getTableColumns, inArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Paging } from '../../platform/http';
import type { Db } from '../../platform/platform';
import { offerFacts } from './offered';
import { items, shows, videos } from './tables';
import { countItems } from './totals';
import { toDetails, toItem, type ItemSource } from './wire';

/** Written out, not bound, so that the planner matches it with the partial indexes. */
export const isListed: SQL = sql`${items.status} = 'published' and ${items.listed}`;

/**
 * A post is part of its star's page, and leaves the site with it.
 * Not `not exists`, for which PostgreSQL reads every item once a single post is met.
 */
export const hasItsStar: SQL = sql`(items.kind <> 'post' or coalesce(
  (select s.status = 'published' from items s where s.id = items.star_id), true))`;

const stars = alias(items, 'stars');
const venues = alias(items, 'venues');
const WORDS_A_MINUTE = 200;

const {
  body: _body,
  gallery: _gallery,
  panorama: _panorama,
  searchText: _text,
  ...listColumns
} = getTableColumns(items);

export interface ItemQuery {
  /** May name the columns of `items` and `programs`. */
  where: SQL | undefined;
  /** The id is added, so that pages never overlap. */
  orderBy?: SQL[];
  /** The channels that this user has at that time also count the videos that only buyers keep. */
  holder?: { userId: string; now: Date } | undefined;
}

/** A subquery for the ids on one page. */
function selectIds(
  db: Db,
  { where, orderBy = [] }: ItemQuery,
  { page, limit }: Paging,
): SQLWrapper {
  return db
    .select({ id: items.id })
    .from(items)
    .leftJoin(shows, eq(shows.itemId, items.id))
    .where(where)
    .orderBy(...orderBy, items.id)
    .limit(limit)
    .offset((page - 1) * limit);
}

/** Items as the wire has them, in one query however many they are. */
export async function selectItems(
  db: Db,
  { where, orderBy = [], holder }: ItemQuery,
  { page, limit }: Paging,
): Promise<Item[]> {
  const kept = holder
    ? sql`v.status <> 'draft' and exists (
        select from entitlements e where e.user_id = ${holder.userId} and e.item_id = c.channel_id
          and (e.expires_at is null or e.expires_at > ${holder.now.toISOString()}))`
    : sql`false`;
  // A later page is found by ids alone, so that the rows before it are not joined and built only to be skipped.
  const onPage =
    page === 1 ? where : inArray(items.id, selectIds(db, { where, orderBy }, { page, limit }));
  const rows: ItemSource[] = await db
    .select({
      item: listColumns,
      video: videos,
      show: shows,
      star: { id: stars.id, title: stars.title, urlId: stars.urlId, artwork: stars.artwork },
      venue: { id: venues.id, title: venues.title },
      videoCount: sql<number>`case when ${items.kind} = 'channel' then (
        select count(*)::int from channel_videos c join items v on v.id = c.video_id
        where c.channel_id = ${items.id} and (v.status = 'published' and v.listed or ${kept})) else 0 end`,
      sizes: sql<ItemSource['sizes']>`case when ${items.kind} = 'clothes' then (
        select jsonb_agg(jsonb_build_object('size', s.size, 'stock', s.stock) order by s.position)
        from clothes_stock s where s.item_id = ${items.id}) end`,
      offers: offerFacts,
      ownerSuspended: sql<boolean>`${items.access} = 'paid' and coalesce((
        select u.suspended_at is not null from users u where u.id = ${items.ownerId}), false)`,
      hostName: sql<
        string | null
      >`case when ${items.kind} = 'program' and ${stars.id} is null then (
        select u.user_name from users u where u.id = ${items.ownerId} and u.erased_at is null) end`,
      readingMinutes: sql<number>`case when ${items.kind} = 'blog' then
        1 + regexp_count(coalesce(${items.body}, ''), '\\s+') / ${sql.raw(String(WORDS_A_MINUTE))} else 0 end`,
    })
    .from(items)
    .leftJoin(videos, eq(videos.itemId, items.id))
    .leftJoin(shows, eq(shows.itemId, items.id))
    .leftJoin(stars, and(eq(stars.id, items.starId), eq(stars.status, 'published')))
    .leftJoin(venues, and(eq(venues.id, shows.venueId), eq(venues.status, 'published')))
    .where(onPage)
    .orderBy(...orderBy, items.id)
    .limit(limit);
  return rows.map(toItem);
}

export async function pageOfItems(db: Db, query: ItemQuery, paging: Paging): Promise<Page<Item>> {
  const data = await selectItems(db, query, paging);
  if (data.length > 0 && data.length < paging.limit) {
    return { data, total: (paging.page - 1) * paging.limit + data.length };
  }
  return { data, total: await countItems(db, query.where) };
}

export async function selectDetailed(
  db: Db,
  where: SQL | undefined,
  holder?: ItemQuery['holder'],
): Promise<Detailed<Item> | undefined> {
  const [item] = await selectItems(db, { where, holder }, { page: 1, limit: 1 });
  if (!item) return undefined;
  const [details] = await db
    .select({
      body: items.body,
      gallery: items.gallery,
      panorama: items.panorama,
      listed: items.listed,
    })
    .from(items)
    .where(eq(items.id, item._id));
  return details && { ...item, ...toDetails(details) };
}
