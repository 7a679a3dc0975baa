/**
 * Tells followers a batch at a time. A batch commits with the delivery's place in the list, so a
 * job that is cut off or run twice neither skips nor repeats anyone.
 */
import { mails } from '@houselights/contracts/mails';
import {
  newsDetail,
  newsHeadline,
  newsPath,
  newsValues,
} from '@houselights/contracts/notifications';
import type { News, NotificationWay } from '@houselights/contracts/notifications';
import { and, eq, gt, inArray, isNotNull, isNull, not, sql } from 'drizzle-orm';
import { BULK_MAIL, type Mailer, type Recipient } from '../../accounts/mail';
import { liveSessions, sessions } from '../../accounts/sessions';
import { users } from '../../accounts/users';
import { audienceOf } from '../../catalogue/entitlements';
import { items } from '../../catalogue/items';
import { isBacklogged, rowsOf, type Platform, type Queue, type Tx } from '../../platform/platform';
import { favorites } from '../favorites';
import { reminders } from '../reminders';
import { PUSH } from './push';
import { newsOf } from './shown';
import { announcedItems, announcements, deliveries, notifications, pushDevices } from './tables';
import type { Announcement } from './tables';

interface Delivery {
  announcementId: string;
  way: NotificationWay;
}

const DELIVER: Queue<Delivery> = {
  name: 'notifications-deliver',
  retries: 10,
  retryDelayS: 5,
  timeLimitS: 120,
};

const BATCH = { site: 2000, mail: 100, push: 100 };
/**
 * A queue is topped up only to this. A long one is slow to take from, would hold up a show's
 * reminders, and could not be stopped when its news is withdrawn.
 */
const BACKLOG = 1000;
const BACKLOG_WAIT_MS = 1000;
const OUTLET = { site: null, mail: BULK_MAIL, push: PUSH.name };

const priorityOf = ({ kind }: Pick<Announcement, 'kind'>, way: NotificationWay): number =>
  (kind === 'live' ? 2 : 0) + (way === 'site' ? 1 : 0);

export async function startDelivery(
  tx: Tx,
  { jobs }: Pick<Platform, 'jobs'>,
  announcement: Pick<Announcement, 'id' | 'kind'>,
  way: NotificationWay,
): Promise<void> {
  const delivery = { announcementId: announcement.id, way };
  await tx
    .insert(deliveries)
    .values(delivery)
    .onConflictDoUpdate({
      target: [deliveries.announcementId, deliveries.way],
      set: { lastUserId: null },
    });
  await jobs.enqueue(tx, DELIVER, delivery, { priority: priorityOf(announcement, way) });
}

/**
 * For the announcement's items, the stars whose followers an earlier one tells of each. Whoever follows
 * a star of every list has heard it all. Empty if any item is new to everyone.
 */
export async function toldBefore(tx: Tx, announcementId: string): Promise<string[][]> {
  const rows = await rowsOf<{ starIds: string[] | null }>(
    tx,
    sql`select distinct (select array_agg(earlier.star_id::text order by earlier.star_id)
        from announced_items other join announcements earlier on earlier.id = other.announcement_id
        where other.item_id = told.item_id and other.kind = told.kind and earlier.position < own.position) as "starIds"
      from announced_items told join announcements own on own.id = told.announcement_id
      where own.id = ${announcementId}`,
  );
  const lists = rows.flatMap(({ starIds }) => (starIds ? [starIds] : []));
  return lists.length === rows.length ? lists : [];
}

type Follower = Recipient & { id: string };
type Tell = (tx: Tx, followers: Follower[], news: News, announcementId: string) => Promise<void>;

async function nextFollowers(
  tx: Tx,
  { id, starId, kind }: Announcement,
  way: NotificationWay,
  lastUserId: string | null,
): Promise<Follower[]> {
  const reachable = {
    site: undefined,
    // A guest has no key: their address is only what somebody typed.
    mail: and(isNotNull(users.emailKey), isNotNull(users.confirmedAt)),
    push: sql`exists (select from push_devices where user_id = ${users.id})`,
  };
  const hasHeard = and(
    ...(await toldBefore(tx, id)).map(
      (starIds) => sql`exists (select from favorites also
        where also.user_id = ${users.id} and also.item_id = any(${sql.param(starIds)}::uuid[]))`,
    ),
  );
  return tx
    .select({ id: users.id, email: users.email, language: users.language })
    .from(favorites)
    .innerJoin(users, eq(users.id, favorites.userId))
    .where(
      and(
        eq(favorites.itemId, starId),
        lastUserId ? and(gt(favorites.userId, lastUserId), gt(users.id, lastUserId)) : undefined,
        isNull(users.erasedAt),
        isNull(users.suspendedAt),
        sql`${users.linkedArtistId} is distinct from ${starId}`,
        reachable[way],
        hasHeard && not(hasHeard),
        sql`not exists (select from muted_notifications muted
          where muted.user_id = ${users.id} and muted.kind = ${kind} and muted.way = ${way})`,
      ),
    )
    .orderBy(favorites.userId)
    .limit(BATCH[way]);
}

/** Those of them who get another mail about this show's start: a reminder, or word that it is early. */
async function mailedOtherwise(tx: Tx, showId: string, userIds: string[]): Promise<Set<string>> {
  const reminded = await tx
    .select({ id: reminders.userId })
    .from(reminders)
    .where(and(eq(reminders.itemId, showId), inArray(reminders.userId, userIds)));
  const early = and(eq(announcedItems.itemId, showId), eq(announcedItems.kind, 'startedEarly'));
  const holders = (await tx.$count(announcedItems, early)) > 0 ? await audienceOf(tx, showId) : [];
  return new Set([...reminded.map(({ id }) => id), ...holders]);
}

/** A mail or a push about a show is worth sending only while the show is as it says. */
const isStale = ({ kind, item }: News): boolean =>
  item.kind === 'program' && item.state !== (kind === 'live' ? 'live' : 'upcoming');

export function deliverNews({ db, jobs, languages, now }: Platform, mailer: Mailer): void {
  const tell: Record<NotificationWay, Tell> = {
    async site(tx, followers, _news, announcementId) {
      const ids = JSON.stringify(followers.map(({ id }) => id));
      await tx
        .insert(notifications)
        .select(
          sql`select id::uuid, ${announcementId}::uuid, false
            from jsonb_array_elements_text(${ids}::text::jsonb) id`,
        )
        .onConflictDoNothing();
    },

    async mail(tx, followers, news) {
      const { kind, item } = news;
      const ids = followers.map(({ id }) => id);
      const told = kind === 'live' ? await mailedOtherwise(tx, item._id, ids) : new Set();
      const start =
        item.kind === 'program' && kind === 'announced'
          ? { startsAt: item.startsAt, timeZone: item.timezone }
          : undefined;
      const write = () => mails.starNews({ ...newsValues(news), path: newsPath(news), start });
      for (const follower of followers.filter(({ id }) => !told.has(id)))
        await mailer.send(tx, follower, write, { list: 'following', member: follower.id });
    },

    async push(tx, followers, news, tag) {
      const values = newsValues(news);
      const languageOf = new Map(followers.map(({ id, language }) => [id, language]));
      const devices = await tx
        .select({ endpoint: pushDevices.endpoint, userId: pushDevices.userId })
        .from(pushDevices)
        .innerJoin(sessions, eq(sessions.id, pushDevices.sessionId))
        .where(liveSessions(now(), inArray(pushDevices.userId, [...languageOf.keys()])));
      for (const device of devices) {
        const language = languages.choose(languageOf.get(device.userId) ?? null);
        const message = languages.speak(language, () => ({
          title: newsHeadline(values),
          body: newsDetail(values),
          path: newsPath(news),
          tag,
        }));
        const urgent = news.kind === 'live';
        await jobs.enqueue(tx, PUSH, { ...device, message, urgent }, { priority: Number(urgent) });
      }
    },
  };

  async function deliverBatch(tx: Tx, delivery: Delivery): Promise<void> {
    const { announcementId, way } = delivery;
    const its = and(eq(deliveries.announcementId, announcementId), eq(deliveries.way, way));
    const [place] = await tx.select().from(deliveries).where(its).for('update');
    const [announcement] = await tx
      .select()
      .from(announcements)
      .where(eq(announcements.id, announcementId));
    if (!place || !announcement) return;
    const priority = priorityOf(announcement, way);
    const outlet = OUTLET[way];
    if (outlet && (await isBacklogged(tx, outlet, BACKLOG))) {
      const startAfter = new Date(Date.now() + BACKLOG_WAIT_MS);
      return jobs.enqueue(tx, DELIVER, delivery, { priority, startAfter });
    }

    const news = (await newsOf(tx, [announcementId])).get(announcementId);
    if (!news || (outlet && isStale(news))) return void (await tx.delete(deliveries).where(its));
    const followers = await nextFollowers(tx, announcement, way, place.lastUserId);
    const [item] = await tx
      .select({ ownerId: items.ownerId })
      .from(items)
      .where(eq(items.id, news.item._id));
    const others = followers.filter(({ id }) => id !== item?.ownerId);
    if (others.length > 0) await tell[way](tx, others, news, announcementId);

    if (followers.length < BATCH[way]) return void (await tx.delete(deliveries).where(its));
    await tx
      .update(deliveries)
      .set({ lastUserId: followers.at(-1)?.id })
      .where(its);
    await jobs.enqueue(tx, DELIVER, delivery, { priority });
  }

  jobs.handle(DELIVER, (delivery) => db.transaction((tx) => deliverBatch(tx, delivery)));
}
