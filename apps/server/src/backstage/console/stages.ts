import { answers } from '@houselights/contracts/answers';
import { and, count, eq, inArray, ne, sql } from 'drizzle-orm';
import { users } from '../../accounts/users';
import { items, shows } from '../../catalogue/items';
import { route, searchQuery, type Route } from '../../platform/http';
import { containing, offsetOf, type Platform } from '../../platform/platform';

export function stagesRoute({ db }: Platform): Route {
  return route({
    method: 'GET',
    url: '/api/admin/stages',
    access: 'admin',
    staff: ['producer'],
    summary: 'The shows that are on air, then those to come',
    answer: answers.stagePage,
    query: searchQuery,
    async handler({ query }) {
      const itsItem = eq(items.id, shows.itemId);
      const where = and(
        inArray(shows.state, ['live', 'upcoming']),
        ne(items.status, 'draft'),
        containing(query.search, items.title),
      );
      const rows = await db
        .select({
          _id: items.id,
          title: items.title,
          host: users.userName,
          state: shows.state,
          startsAt: shows.startsAt,
        })
        .from(shows)
        .innerJoin(items, itsItem)
        .leftJoin(users, eq(users.id, items.ownerId))
        .where(where)
        .orderBy(sql`${shows.state} <> 'live'`, shows.startsAt, items.id)
        .limit(query.limit)
        .offset(offsetOf(query));
      const [counted] = await db
        .select({ total: count() })
        .from(shows)
        .innerJoin(items, itsItem)
        .where(where);
      return {
        data: rows.map(({ state, startsAt, ...show }) => ({
          ...show,
          live: state === 'live',
          startsAt: startsAt.toISOString(),
        })),
        total: counted?.total ?? 0,
      };
    },
  });
}
