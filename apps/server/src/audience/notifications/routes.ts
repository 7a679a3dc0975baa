import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import {
  NOTIFICATION_KINDS,
  NOTIFICATION_WAYS,
  PUSH_WORKER_PATH,
} from '@houselights/contracts/notifications';
import { eq } from 'drizzle-orm';
import { boolean, object, string } from 'yup';
import { pageQuery, route, type Route } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import type { Pusher } from './push';
import { choicesOf, choose, countNotifications, listNotifications, markRead } from './service';
import { pushDevices } from './tables';
import { PUSH_WORKER } from './worker';

const PATH = '/api/notifications';

export function notificationRoutes({ db, now }: Pick<Platform, 'db' | 'now'>): Route[] {
  return [
    route({
      method: 'GET',
      url: PATH,
      access: 'user',
      summary: 'News of the stars whom the user follows, newest first',
      answer: answers.notifications,
      query: pageQuery,
      async handler({ caller, query }) {
        const entries = await listNotifications(db, caller.userId, query);
        return {
          data: entries.map(({ _id, kind, itemId, read }) => ({ _id, kind, itemId, read })),
        };
      },
    }),
    route({
      method: 'GET',
      url: `${PATH}/feed`,
      access: 'user',
      summary: 'The same notifications, each with its item and time',
      answer: answers.notificationFeed,
      query: pageQuery,
      handler: async ({ caller, query }) => ({
        data: await listNotifications(db, caller.userId, query),
        total: await countNotifications(db, caller.userId, 'all'),
      }),
    }),
    route({
      method: 'GET',
      url: `${PATH}/unread`,
      access: 'user',
      summary: 'How many notifications are unread',
      answer: answers.unreadNotifications,
      handler: async ({ caller }) => ({
        count: await countNotifications(db, caller.userId, 'unread'),
      }),
    }),
    route({
      method: 'POST',
      url: `${PATH}/read`,
      access: 'user',
      summary: 'Mark notifications as read: all, or those no later than `upTo`',
      answer: answers.done,
      body: object({
        upTo: string()
          .datetime({ allowOffset: true })
          .test(
            'time',
            ({ path }) => t('{field} is not a time.', { field: path }),
            (value) => value === undefined || Date.parse(value) >= 0,
          ),
      }),
      async handler({ caller, body }) {
        const upTo = new Date(
          Math.min(now().getTime(), body.upTo ? Date.parse(body.upTo) : Infinity),
        );
        await db.transaction((tx) => markRead(tx, caller.userId, upTo));
        return {};
      },
    }),
    route({
      method: 'GET',
      url: `${PATH}/choices`,
      access: 'user',
      summary: 'What the user hears of, and how',
      answer: answers.notificationChoices,
      handler: async ({ caller }) => ({ data: await choicesOf(db, caller.userId) }),
    }),
    route({
      method: 'PATCH',
      url: `${PATH}/choices`,
      access: 'user',
      summary: 'Switch one kind of news on or off, for one way of hearing it',
      answer: answers.notificationChoices,
      body: object({
        kind: string().oneOf(NOTIFICATION_KINDS).required(),
        way: string().oneOf(NOTIFICATION_WAYS).required(),
        on: boolean().required(),
      }),
      async handler({ caller, body }) {
        await db.transaction((tx) => choose(tx, caller.userId, body));
        return { data: await choicesOf(db, caller.userId) };
      },
    }),
  ];
}

const keyField = () =>
  string()
    .max(100)
    .matches(/^[\w-]+$/)
    .required();

export function pushRoutes({ db }: Pick<Platform, 'db'>, pusher: Pusher): Route[] {
  return [
    route({
      method: 'GET',
      url: '/api/push/key',
      access: 'public',
      summary: 'The key with which a browser subscribes to Web Push',
      answer: answers.pushKey,
      handler: () => ({ publicKey: pusher.publicKey }),
    }),
    route({
      method: 'GET',
      url: PUSH_WORKER_PATH,
      access: 'public',
      summary: 'The service worker that shows a push',
      answer: ['text/javascript'],
      handler: ({ reply }) => reply.type('text/javascript').send(PUSH_WORKER),
    }),
    route({
      method: 'PUT',
      url: '/api/push/device',
      access: 'user',
      summary: 'Push to this browser for as long as it stays logged in',
      answer: answers.done,
      body: object({
        endpoint: string().max(2000).required(),
        keys: object({ p256dh: keyField(), auth: keyField() }).required(),
      }),
      async handler({ caller, body }) {
        await db.transaction((tx) => pusher.subscribe(tx, caller, body));
        return {};
      },
    }),
    route({
      method: 'DELETE',
      url: '/api/push/device',
      access: 'user',
      summary: 'Stop pushing to this browser',
      answer: answers.done,
      async handler({ caller }) {
        await db.delete(pushDevices).where(eq(pushDevices.sessionId, caller.sessionId));
        return {};
      },
    }),
  ];
}
