import { answers } from '@houselights/contracts/answers';
import { MAX_PAGE_SIZE } from '@houselights/contracts/api';
import { COLLECTIONS, MAX_SEARCH_LENGTH, type ItemKind } from '@houselights/contracts/catalogue';
import { RECENT_SEARCH_FETCH_LIMIT } from '@houselights/contracts/constants';
import { t } from '@houselights/contracts/i18n';
import { object, string } from 'yup';
import { listQuery } from '../browse';
import { indexBacklog, selectItems } from '../../catalogue/items';
import { route, wholeNumber, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { search } from './service';

export async function searchModule({ db }: Pick<Platform, 'db'>): Promise<ServerModule> {
  await indexBacklog(db);
  return {
    name: 'search',
    routes: [
      route({
        method: 'GET',
        url: '/api/search',
        access: 'public',
        summary: 'Search every kind of item, forgiving typos, accents and case',
        answer: answers.items,
        note: 'Best first, at most six of a kind.',
        query: object({
          q: string()
            .max(MAX_SEARCH_LENGTH, () =>
              t(
                '{max, plural, one {A search takes at most # character.} other {A search takes at most # characters.}}',
                { max: MAX_SEARCH_LENGTH },
              ),
            )
            .default(''),
        }),
        handler: async ({ query }) => ({ data: await search(db, query.q) }),
      }),
      route({
        method: 'GET',
        url: '/api/search/recent',
        access: 'public',
        summary: 'The newest items of a kind, to suggest before anything is typed',
        answer: answers.items,
        query: object({
          contentType: string<ItemKind>()
            .lowercase()
            .oneOf(Object.keys(COLLECTIONS) as ItemKind[])
            .default('video'),
          limit: wholeNumber(1, MAX_PAGE_SIZE).default(RECENT_SEARCH_FETCH_LIMIT),
        }),
        handler: async ({ query: { contentType, limit } }) => ({
          data: await selectItems(db, listQuery(contentType, { sort: 'newest' }), {
            page: 1,
            limit,
          }),
        }),
      }),
    ],
  };
}
