import type { Page } from '@houselights/contracts/api';
import type { Item, ItemKind, Sort } from '@houselights/contracts/catalogue';
import { and, asc, desc, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import {
  hasItsStar,
  isListed,
  items,
  pageOfItems,
  shows,
  selectItems,
  type ItemQuery,
  type ItemRecord,
} from '../../catalogue/items';
import { owns } from '../../catalogue/entitlements';
import type { Paging } from '../../platform/http';
import type { Db } from '../../platform/platform';

export interface ListFilter {
  category?: string;
  starId?: string;
  channelId?: string;
  venueId?: string;
  sort?: Sort;
}

const ORDERS: Record<Sort, SQL[]> = {
  newest: [desc(items.publishedAt)],
  popular: [desc(items.popularity)],
  title: [asc(items.searchTitle)],
};

/** On air first, then the soonest to come, then the latest that have been. */
export const RUNNING_ORDER: SQL[] = [
  sql`array_position(array['live', 'upcoming'], ${shows.state})`,
  sql`case when ${shows.state} = 'upcoming' then ${shows.startsAt} end`,
  desc(shows.startsAt),
];

export const isOnTheBill = inArray(shows.state, ['upcoming', 'live', 'replay']);

const inChannel = (channelId: string): SQL =>
  sql`${items.id} in (select video_id from channel_videos where channel_id = ${channelId})`;

export function listQuery(
  kind: ItemKind,
  { category, starId, channelId, venueId, sort }: ListFilter = {},
): ItemQuery {
  return {
    where: and(
      isListed,
      eq(items.kind, kind),
      kind === 'program' ? isOnTheBill : undefined,
      kind === 'post' ? hasItsStar : undefined,
      category ? eq(items.category, category) : undefined,
      starId ? eq(items.starId, starId) : undefined,
      venueId ? eq(shows.venueId, venueId) : undefined,
      channelId ? inChannel(channelId) : undefined,
    ),
    orderBy: kind === 'program' && !sort ? RUNNING_ORDER : ORDERS[sort ?? 'newest'],
  };
}

export function listItems(db: Db, kind: ItemKind, query: ListFilter & Paging): Promise<Page<Item>> {
  return pageOfItems(db, listQuery(kind, query), query);
}

const MOST_KEPT = 1000;

/** The videos of a channel that the user has bought, which its public list leaves out. */
export async function keptVideos(
  db: Db,
  userId: string,
  channelId: string,
  now: Date,
): Promise<Item[]> {
  if (!(await owns(db, userId, channelId, now))) return [];
  const where = and(inChannel(channelId), ne(items.status, 'draft'), sql`not (${isListed})`);
  return selectItems(db, { where, orderBy: ORDERS.newest }, { page: 1, limit: MOST_KEPT });
}

const RELATED_LIMIT = 12;

/** Others of its kind: the same star's first, then its category's, then the most popular. */
export async function relatedItems(db: Db, item: ItemRecord): Promise<Item[]> {
  const others = and(listQuery(item.kind).where, ne(items.id, item.id));
  const paging = { page: 1, limit: RELATED_LIMIT };
  const sameStar = item.starId ? [eq(items.starId, item.starId)] : [];
  const sameCategory = item.category ? [eq(items.category, item.category)] : [];
  const related = new Map<string, Item>();
  // A query for each, because each then reads only the head of an index.
  for (const alike of [...sameStar, ...sameCategory, undefined]) {
    const query = { where: and(others, alike), orderBy: ORDERS.popular };
    for (const other of await selectItems(db, query, paging)) related.set(other._id, other);
    if (related.size >= RELATED_LIMIT) break;
  }
  return [...related.values()].slice(0, RELATED_LIMIT);
}

export async function isAnyShowLive(db: Db): Promise<boolean> {
  const live = await db
    .select({ id: items.id })
    .from(shows)
    .innerJoin(items, eq(items.id, shows.itemId))
    .where(and(isListed, eq(shows.state, 'live')))
    .limit(1);
  return live.length > 0;
}
