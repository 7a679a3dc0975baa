import type { FavesTab, ItemKind } from '@houselights/contracts/catalogue';
import { and, desc, eq, ne, not, notInArray, or, sql, type SQL } from 'drizzle-orm';
import { RUNNING_ORDER } from '../browse';
import { hasItsStar, isListed, items, type ItemQuery } from '../../catalogue/items';
import { featuring } from '../../catalogue/lineUps';
import { moderatedBy, ownedBy } from '../../catalogue/entitlements';

/** How much of the history recommendations are drawn from. */
const RECENTLY_WATCHED = 50;

/** They are chosen among the most popular videos: so many of all, of each category and of each star that they like. */
const CANDIDATES = { all: 200, category: 50, star: 12 };

function mostPopular(limit: number, where: SQL = sql`true`): SQL {
  return sql`select id from items where ${isListed} and kind = 'video' and ${where} order by popularity desc, id limit ${limit}`;
}

/** What each tab of My Faves holds for a user, and in what order. */
export function tabQuery(tab: FavesTab, userId: string, now: Date): ItemQuery {
  const inTheirs = (table: string, column: SQL = sql`${items.id}`): SQL =>
    sql`${column} in (select item_id from ${sql.identifier(table)} where user_id = ${userId})`;
  const latestIn = (table: string, time: string): SQL =>
    sql`(select ${sql.identifier(time)} from ${sql.identifier(table)} where user_id = ${userId} and item_id = ${items.id}) desc`;
  const onSite = or(eq(items.status, 'published'), and(ne(items.status, 'draft'), ownedBy(userId)));
  const favorites = (kinds: SQL): ItemQuery => ({
    where: and(onSite, kinds, inTheirs('favorites')),
    orderBy: [latestIn('favorites', 'created_at')],
  });
  const followsItsStar = inTheirs('favorites', sql`${items.starId}`);
  const ownTabs: ItemKind[] = ['star', 'channel', 'post'];

  switch (tab) {
    case 'favorites':
      return favorites(notInArray(items.kind, ownTabs));
    case 'artists':
      return favorites(eq(items.kind, 'star'));
    case 'channels':
      return {
        holder: { userId, now },
        where: and(onSite, eq(items.kind, 'channel'), or(inTheirs('favorites'), ownedBy(userId))),
        orderBy: [sql`${latestIn('favorites', 'created_at')} nulls last`],
      };
    case 'watched':
      return {
        where: and(onSite, inTheirs('watch_history')),
        orderBy: [latestIn('watch_history', 'watched_at')],
      };
    case 'events':
      return {
        where: and(
          eq(items.kind, 'program'),
          or(
            eq(items.ownerId, userId),
            and(ne(items.status, 'draft'), featuring(userId)),
            and(onSite, or(ownedBy(userId), inTheirs('reminders'))),
            and(ne(items.status, 'draft'), moderatedBy(userId)),
          ),
        ),
        orderBy: RUNNING_ORDER,
      };
    case 'posts':
      return {
        where: and(
          isListed,
          hasItsStar,
          eq(items.kind, 'post'),
          or(inTheirs('favorites'), followsItsStar),
        ),
        orderBy: [desc(items.publishedAt)],
      };
    case 'recommended': {
      const watched = (column: string): SQL => sql`(
        select seen.${sql.identifier(column)} from watch_history h join items seen on seen.id = h.item_id
        where h.user_id = ${userId} order by h.watched_at desc limit ${RECENTLY_WATCHED})`;
      const interests = sql`(select unnest(preferred_categories) from users where id = ${userId})`;
      const followed = sql`(select item_id from favorites where user_id = ${userId})`;
      const unseen = not(inTheirs('watch_history'));
      const candidates = sql`(${mostPopular(CANDIDATES.all, unseen)})
        union select id from (${interests} union ${watched('category')}) liked (name),
          lateral (${mostPopular(CANDIDATES.category, sql`category = liked.name and ${unseen}`)}) best
        union select id from (${followed} union ${watched('star_id')}) liked (star),
          lateral (${mostPopular(CANDIDATES.star, sql`star_id = liked.star and ${unseen}`)}) best`;
      const reasons = [
        followsItsStar,
        sql`${items.category} in ${interests}`,
        sql`${items.starId} in ${watched('star_id')}`,
        sql`${items.category} in ${watched('category')}`,
      ];
      const score = sql.join(
        reasons.map((reason) => sql`coalesce(${reason}, false)::int`),
        sql` + `,
      );
      return {
        where: sql`${items.id} = any(array(${candidates}))`,
        orderBy: [sql`${score} desc`, desc(items.popularity)],
      };
    }
  }
}
