import { answers } from '@houselights/contracts/answers';
import { itemSchema, titleSchema } from '@houselights/contracts/schemas/studio';
import { ITEM_KINDS, ITEM_MOVES, type Earnings } from '@houselights/contracts/studio';
import { object, string } from 'yup';
import { describeAct, itemAct } from '../../catalogue/audit';
import { earningsOf } from '../../money/checkout';
import { figuresByDay, spanQuery, sumsOf } from '../figures';
import {
  editFields,
  idParams,
  openedTo,
  route,
  searchQuery,
  type Route,
  type ServerModule,
} from '../../platform/http';
import type { Images } from '../../platform/images';
import type { Platform } from '../../platform/platform';
import { createDraft, saveItem } from './editing';
import { changeItem } from './managed';
import { partRoutes } from './partRoutes';
import { moveItem, removeItem } from './publishing';
import { listManaged, readEditable } from './reading';
import { mailTakeDowns, refundsRoute, type TakeDownNeeds } from './takeDowns';
import { mergeValues } from './values';

const ITEM = { url: '/api/studio/items/:id', access: 'artist', params: idParams } as const;

/** An artist lists and begins their own items; an admin, the whole site's. */
function listRoutes({ db }: Platform, access: 'artist' | 'admin'): Route[] {
  const own = access === 'artist';
  const url = own ? '/api/studio/items' : '/api/admin/items';
  // A video begins with an upload, and an event with its date.
  const begun = ITEM_KINDS.filter((kind) =>
    own ? kind === 'post' : kind !== 'video' && kind !== 'program',
  );
  return [
    route({
      method: 'GET',
      url,
      access,
      summary: `${own ? 'Your' : 'All'} items of one kind, drafts included`,
      answer: answers.itemSummaryPage,
      query: searchQuery.shape({ kind: string().oneOf(ITEM_KINDS).default('video') }),
      handler: ({ caller, query }) => listManaged(db, own ? caller.userId : null, query),
    }),
    route({
      method: 'POST',
      url,
      access,
      summary: 'Begin a draft',
      answer: answers.created,
      status: 201,
      body: titleSchema().shape({ kind: string().oneOf(begun).required() }),
      async handler({ caller, body, request }) {
        describeAct(request, {
          action: itemAct('create', body.kind),
          subject: body.title,
        });
        return {
          data: { _id: await db.transaction((tx) => createDraft(tx, caller, { ...body, own })) },
        };
      },
    }),
  ];
}

/** The calls of the editors, which the studio and the console share. */
export function studioModule(
  platform: Platform,
  { images, ...needs }: { images: Images } & TakeDownNeeds,
): ServerModule {
  const { db, now } = platform;
  mailTakeDowns(platform, needs);
  return {
    name: 'studio',
    routes: [
      refundsRoute(platform, needs),
      ...listRoutes(platform, 'artist'),
      ...[
        ...listRoutes(platform, 'admin'),
        ...partRoutes(platform, images),
        route({
          ...ITEM,
          method: 'GET',
          summary: 'An item as its editor needs it',
          answer: answers.editableItem,
          handler: async ({ caller, params }) => ({
            data: await readEditable(db, caller, params.id),
          }),
        }),
        route({
          ...ITEM,
          method: 'PUT',
          summary: 'Edit an item',
          answer: answers.done,
          body: itemSchema().shape(editFields),
          handler: ({ caller, params, body }) =>
            changeItem(platform, caller, params.id, async (tx, item) =>
              saveItem(tx, platform, caller, item, await mergeValues(tx, item, body)),
            ),
        }),
        route({
          ...ITEM,
          method: 'DELETE',
          summary: 'Delete an item',
          answer: answers.done,
          note: 'Those who bought it keep it.',
          handler: ({ caller, params }) =>
            changeItem(platform, caller, params.id, (tx, item) => removeItem(tx, platform, item)),
        }),
        route({
          ...ITEM,
          method: 'POST',
          url: `${ITEM.url}/standing`,
          summary: 'Publish, unpublish or take down an item',
          answer: answers.done,
          note: 'A video that cannot be played yet is published once it can.',
          body: object({ move: string().oneOf(ITEM_MOVES).required() }),
          async handler({ caller, params, body, request }) {
            const { kind } = await db.transaction((tx) =>
              moveItem(tx, platform, caller, { ...params, ...body }),
            );
            describeAct(request, { action: itemAct(body.move, kind) });
            return {};
          },
        }),
      ].map(openedTo('editor')),
      route({
        method: 'GET',
        url: '/api/studio/earnings',
        access: 'user',
        summary: 'Your views, sales and earnings',
        answer: answers.earnings,
        query: spanQuery,
        async handler({ caller: { userId }, query }): Promise<{ data: Earnings }> {
          const { pending, available, debt } = await earningsOf(db, userId);
          const days = await figuresByDay(db, now(), query.days, userId);
          return {
            data: {
              days,
              pending: sumsOf(pending),
              available: sumsOf(available),
              debt: sumsOf(debt),
            },
          };
        },
      }),
    ],
  };
}
