import type { Site } from '@houselights/contracts/site';
import { eq } from 'drizzle-orm';
import type { Mailer } from '../../accounts/mail';
import type { ServerModule } from '../../platform/http';
import { oneAtATime, type Platform, type Queue } from '../../platform/platform';
import { announceNews, forgetOldNews } from './announce';
import { deliverNews } from './deliver';
import { createPusher } from './push';
import { notificationRoutes, pushRoutes } from './routes';
import { choicesOf, forgetNotifications, listNotifications, stopMail } from './service';
import { announcedItems, pushDevices } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    newsPossible: null;
  }
}

const BY_THE_CLOCK = { retries: 0, retryDelayS: 0, timeLimitS: 600 };
const LOOK: Queue<object> = { ...BY_THE_CLOCK, name: 'notifications-look' };
const FORGET: Queue<object> = { ...BY_THE_CLOCK, name: 'notifications-forget' };

/** However fast the catalogue changes, as in a rush for tickets, a worker looks only this often. */
const LOOK_AFTER_MS = 1000;
const MOST_EXPORTED = 10_000;

export function notificationsModule(
  platform: Platform,
  { site, mailer }: { site: Site; mailer: Mailer },
): ServerModule {
  const { db, events, fanout, jobs, log, now } = platform;
  const pusher = createPusher(platform, site);
  const look = oneAtATime(() => db.transaction((tx) => announceNews(tx, platform)));
  deliverNews(platform, mailer);
  jobs.handle(LOOK, look, '* * * * *');
  jobs.handle(FORGET, () => db.transaction((tx) => forgetOldNews(tx, now())), '17 4 * * *');

  events.on('publicContentChanged', (tx) => fanout.publish(tx, 'newsPossible', null));
  events.on('showNews', async (tx, { showId, news }) => {
    if (news === 'startedEarly')
      await tx.insert(announcedItems).values({ itemId: showId, kind: news }).onConflictDoNothing();
  });
  events.on('unsubscribed', async (tx, { list, member }) => {
    if (list === 'following') await stopMail(tx, member);
  });
  events.on('accountErasing', (tx, { userId }) => forgetNotifications(tx, userId));

  let timer: NodeJS.Timeout | undefined;
  let closed = false;
  function lookSoon(): void {
    if (closed) return;
    timer ??= setTimeout(() => {
      timer = undefined;
      look().catch((err: unknown) => log.warn({ err }, 'Could not look for news'));
    }, LOOK_AFTER_MS);
  }

  return {
    name: 'notifications',
    routes: [...notificationRoutes(platform), ...pushRoutes(platform, pusher)],
    work: () => fanout.subscribe('newsPossible', lookSoon, lookSoon),
    close() {
      closed = true;
      clearTimeout(timer);
    },
    async exportUserData(userId) {
      const entries = await listNotifications(db, userId, { page: 1, limit: MOST_EXPORTED });
      const devices = await db.select().from(pushDevices).where(eq(pushDevices.userId, userId));
      return {
        notifications: entries.map(({ kind, item, at, read }) => ({
          kind,
          title: item.title,
          at,
          read,
        })),
        notificationChoices: await choicesOf(db, userId),
        pushServices: devices.map(({ endpoint }) => new URL(endpoint).host),
      };
    },
  };
}
