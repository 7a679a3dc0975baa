import { answers } from '@houselights/contracts/answers';
import { MAX_VIEWS_PER_CALL } from '@houselights/contracts/catalogue';
import { eq } from 'drizzle-orm';
import { array, number, object, string } from 'yup';
import { items } from '../../catalogue/items';
import { findVisibleItem } from '../../catalogue/entitlements';
import {
  forgetViewer,
  MAX_POSITION_S,
  reportSchema,
  sittings,
  takeReport,
} from '../../catalogue/watchTime';
import { idField, idParams, route, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { recordPosition, recordViews } from './service';
import { views, watchHistory } from './tables';

const position = number().min(0).max(MAX_POSITION_S);

export function watchingModule({
  db,
  events,
  now,
}: Pick<Platform, 'db' | 'events' | 'now'>): ServerModule {
  events.on('accountErasing', async (tx, { userId }) => {
    await tx.delete(watchHistory).where(eq(watchHistory.userId, userId));
    await tx.delete(views).where(eq(views.userId, userId));
    await forgetViewer(tx, userId);
  });

  return {
    name: 'watching',
    exportUserData: async (userId) => ({
      watched: await db
        .select({
          title: items.title,
          positionS: watchHistory.positionS,
          watchedAt: watchHistory.watchedAt,
        })
        .from(watchHistory)
        .innerJoin(items, eq(items.id, watchHistory.itemId))
        .where(eq(watchHistory.userId, userId)),
      views: await db
        .select({ itemId: views.itemId, at: views.createdAt })
        .from(views)
        .where(eq(views.userId, userId)),
      timeWatched: await db
        .select({ itemId: sittings.itemId, at: sittings.startedAt, seconds: sittings.seconds })
        .from(sittings)
        .where(eq(sittings.userId, userId)),
    }),
    routes: [
      route({
        method: 'PUT',
        url: '/api/watched/:id',
        access: 'user',
        summary: 'Remember where playback of a video or replay stands',
        answer: answers.position,
        note: 'With `viewing`, a further position that was saved elsewhere meanwhile is kept, and is the answer.',
        params: idParams,
        body: object({
          positionS: position.required(),
          viewing: object({ id: string().max(64).required(), foundS: position })
            .optional()
            .default(undefined),
        }),
        async handler({ caller, params, body: { positionS, viewing } }) {
          const item = await findVisibleItem(db, caller, params.id, ['video', 'program']);
          const entry = { userId: caller.userId, itemId: item.id, positionS, watchedAt: now() };
          return { positionS: await db.transaction((tx) => recordPosition(tx, entry, viewing)) };
        },
      }),
      route({
        method: 'POST',
        url: '/api/watched/:id/time',
        access: 'user',
        summary: 'Say how long a player has played, and waited, since its last report',
        answer: answers.watchCounted,
        note: 'No more counts than has passed since the caller’s last report of the item.',
        params: idParams,
        body: reportSchema,
        handler: async ({ caller, params, body }) => ({
          countedS: await takeReport({ db, now }, caller, params.id, body),
        }),
      }),
      route({
        method: 'POST',
        url: '/api/content/views',
        access: 'user',
        summary: 'Count a batch of views; a view that was sent before is not counted again',
        answer: answers.viewsCounted,
        body: object({
          views: array(object({ id: idField(), itemId: idField() }))
            .max(MAX_VIEWS_PER_CALL)
            .required(),
        }),
        handler: async ({ caller, body }) => ({
          counted: await db.transaction((tx) => recordViews(tx, caller.userId, body.views, now())),
        }),
      }),
    ],
  };
}
