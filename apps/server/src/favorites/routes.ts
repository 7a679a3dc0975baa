import { FAVES_TABS, type ViewerState } from '@houselights/contracts/catalogue';
import { eq } from 'drizzle-orm';
import { object, string } from 'yup';
import { items, pageOfItems } from '../catalogue';
import { findVisibleItem, mayWatch, owns } from '../entitlements';
import { idParams, pageQuery, route, type Caller, type Route, type ServerModule } from '../http';
import type { Platform } from '../platform';
import { isReminded } from '../reminders';
import { positionsOf } from '../watching';
import { forgetFavorites, isFavorite, setFavorite } from './service';
import { favorites } from './tables';
import { tabQuery } from './tabs';

export function favoritesModule({
  db,
  events,
  now,
}: Pick<Platform, 'db' | 'events' | 'now'>): ServerModule {
  events.on('accountErasing', (tx, { userId }) => forgetFavorites(tx, userId));

  async function viewerState(caller: Caller, id: string): Promise<ViewerState> {
    const item = await findVisibleItem(db, caller, id);
    return {
      favorite: await isFavorite(db, caller.userId, item.id),
      entitled: await mayWatch(db, caller, item, now()),
      owned: await owns(db, caller.userId, item.id),
      reminded: await isReminded(db, caller.userId, item.id),
      positionS: (await positionsOf(db, caller.userId, [item.id]))[item.id] ?? null,
    };
  }

  const toggle = (method: 'PUT' | 'DELETE', favorite: boolean, summary: string): Route =>
    route({
      method,
      url: '/api/favorites/:id',
      access: 'user',
      summary,
      answers: '`{favorite}`.',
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
        url: '/api/items/:id/viewer',
        access: 'user',
        summary: 'What the caller has to do with an item',
        answers: '`{data: {favorite, entitled, owned, reminded, positionS}}`.',
        params: idParams,
        handler: async ({ caller, params }) => ({ data: await viewerState(caller, params.id) }),
      }),
      route({
        method: 'GET',
        url: '/api/my-faves/:tab',
        access: 'user',
        summary: `One tab of My Faves: ${FAVES_TABS.join(', ')}`,
        answers: '`{data: Item[], total, positions}`, with the seconds watched by item id.',
        params: object({ tab: string().oneOf(FAVES_TABS).required() }),
        query: pageQuery,
        async handler({ caller, params, query }) {
          const page = await pageOfItems(db, tabQuery(params.tab, caller.userId), query);
          const ids = page.data.map((item) => item._id);
          return { ...page, positions: await positionsOf(db, caller.userId, ids) };
        },
      }),
    ],
  };
}
