import { answers } from '@houselights/contracts/answers';
import { COLLECTIONS, SORTS, type ItemKind } from '@houselights/contracts/catalogue';
import { object, string } from 'yup';
import { findVisibleItem } from '../../catalogue/entitlements';
import {
  idField,
  idParams,
  pageQuery,
  route,
  shareAnswer,
  type Route,
  type ServerModule,
} from '../../platform/http';
import type { Db, Platform } from '../../platform/platform';
import { itemDetails, starMovedFrom } from './details';
import { featuredItems, homePage } from './home';
import { isAnyShowLive, keptVideos, listItems, relatedItems } from './lists';

const listQuery = pageQuery.shape({
  category: string().max(100),
  starId: idField().optional(),
  channelId: idField().optional(),
  venueId: idField().optional(),
  sort: string().oneOf(SORTS),
});

function collectionRoutes(db: Db, now: Platform['now'], kind: ItemKind): Route[] {
  const collection = COLLECTIONS[kind];
  return [
    route({
      method: 'GET',
      url: `/api/${collection}`,
      access: 'public',
      summary: `List ${collection}`,
      answer: answers.itemPage,
      query: listQuery,
      handler({ query, reply }) {
        shareAnswer(reply);
        return listItems(db, kind, query);
      },
    }),
    route({
      method: 'GET',
      url: `/api/${collection}/:id`,
      access: 'optional',
      summary: `Read one ${kind} item`,
      answer: answers.detailedItem,
      params: object({ id: string().required() }),
      handler: async ({ caller, params }) => ({
        data: await itemDetails(db, caller, kind, params.id, now()),
      }),
    }),
  ];
}

export function browseModule({ db, now }: Pick<Platform, 'db' | 'now'>): ServerModule {
  return {
    name: 'catalogue',
    routes: [
      ...(Object.keys(COLLECTIONS) as ItemKind[]).flatMap((kind) =>
        collectionRoutes(db, now, kind),
      ),
      route({
        method: 'GET',
        url: '/api/home',
        access: 'public',
        summary: 'The home page’s hero and shelves',
        answer: answers.home,
        async handler({ reply }) {
          shareAnswer(reply);
          return { data: await homePage(db) };
        },
      }),
      route({
        method: 'GET',
        url: '/api/join/moved-star',
        access: 'public',
        summary: 'The star whose page was once at /join, if there is one',
        answer: answers.movedStar,
        async handler({ reply }) {
          shareAnswer(reply);
          return { data: await starMovedFrom(db, 'join') };
        },
      }),
      route({
        method: 'GET',
        url: '/api/featured',
        access: 'public',
        summary: 'The featured items',
        answer: answers.items,
        async handler({ reply }) {
          shareAnswer(reply);
          return { data: await featuredItems(db) };
        },
      }),
      route({
        method: 'GET',
        url: '/api/items/:id/related',
        access: 'optional',
        summary: 'Items like this one',
        answer: answers.items,
        params: idParams,
        handler: async ({ caller, params }) => ({
          data: await relatedItems(db, await findVisibleItem(db, caller, params.id)),
        }),
      }),
      route({
        method: 'GET',
        url: '/api/channels/:id/kept',
        access: 'user',
        summary: 'The videos that you keep as a channel’s buyer, and that its list leaves out',
        answer: answers.items,
        note: 'Those that are unlisted, unpublished or deleted. Empty unless you have the channel.',
        params: idParams,
        handler: async ({ caller, params }) => ({
          data: await keptVideos(db, caller.userId, params.id, now()),
        }),
      }),
      route({
        method: 'GET',
        url: '/api/live/active',
        access: 'public',
        summary: 'Whether any listed show is on air',
        answer: answers.liveActive,
        async handler({ reply }) {
          shareAnswer(reply);
          return { active: await isAnyShowLive(db) };
        },
      }),
    ],
  };
}
