import { answers } from '@houselights/contracts/answers';
import { MAX_PAGE_SIZE } from '@houselights/contracts/api';
import { FAVES_TABS } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { eq } from 'drizzle-orm';
import { object, string } from 'yup';
import { items, pageOfItems } from '../../catalogue/items';
import { findVisibleItem } from '../../catalogue/entitlements';
import { idParams, pageQuery, route, type Route, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { forgetFavorites, setFavorite } from './service';
import { favorites } from './tables';
import { tabQuery } from './tabs';
import { viewerStates } from './viewerStates';

const ID = '[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const IDS = new RegExp(`^${ID}(,${ID}){0,${MAX_PAGE_SIZE - 1}}$`);

export function favoritesModule({
  db,
  events,
  now,
}: Pick<Platform, 'db' | 'events' | 'now'>): ServerModule {
  events.on('accountErasing', (tx, { userId }) => forgetFavorites(tx, userId));

  const toggle = (method: 'PUT' | 'DELETE', favorite: boolean, summary: string): Route =>
    route({
      method,
      url: '/api/favorites/:id',
      access: 'user',
      summary,
      answer: answers.favorite,
      params: idParams,
      async handler({ caller, params }) {
        const item = await findVisibleItem(db, caller, params.id);
        await db.transaction((tx) => setFavorite(tx, caller.userId, item, favorite, now()));
        return { favorite };
      },
    });

  return {
    name: 'favorites',
    exportUserData: async (userId) => ({
      favorites: await db
        .select({ kind: items.kind, title: items.title, addedAt: favorites.createdAt })
        .from(favorites)
        .innerJoin(items, eq(items.id, favorites.itemId))
        .where(eq(favorites.userId, userId)),
    }),
    routes: [
      toggle('PUT', true, 'Add a favourite, or follow a star or a channel'),
      toggle('DELETE', false, 'Remove a favourite, or stop following'),
      route({
        method: 'GET',
        url: '/api/viewer',
        access: 'user',
        summary: 'What the caller has to do with each of some items',
        answer: answers.viewerStates,
        note: 'By item id.',
        query: object({
          ids: string()
            .matches(IDS, ({ path }) =>
              t(
                '{field} takes 1 to {max, plural, one {# id} other {# ids}}, with commas between.',
                { field: path, max: MAX_PAGE_SIZE },
              ),
            )
            .required(),
        }),
        handler: async ({ caller, query }) => ({
          data: await viewerStates(db, caller, query.ids.split(','), now()),
        }),
      }),
      route({
        method: 'GET',
        url: '/api/my-faves/:tab',
        access: 'user',
        summary: `One tab of My Faves: ${FAVES_TABS.join(', ')}`,
        answer: answers.itemPage,
        params: object({ tab: string().oneOf(FAVES_TABS).required() }),
        query: pageQuery,
        handler: ({ caller, params, query }) =>
          pageOfItems(db, tabQuery(params.tab, caller.userId, now()), query),
      }),
    ],
  };
}
