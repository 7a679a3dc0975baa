import { REMINDER_LEAD_MINUTES } from '@houselights/contracts/live';
import { mails, type Mail, type ShowValues } from '@houselights/contracts/mails';
import type { Site } from '@houselights/contracts/site';
import { and, eq, inArray, isNull, lte, or, sql } from 'drizzle-orm';
import {
  CALENDAR_FILE,
  CALENDAR_TYPE,
  calendarFile,
  findItem,
  shows,
  type ShowNews,
} from '../../catalogue/items';
import { audienceOf, holdersOf } from '../../catalogue/entitlements';
import { openCrowdMail, type Mailer } from '../../accounts/mail';
import type { Platform, Queue, Tx } from '../../platform/platform';
import { findUser, users } from '../../accounts/users';
import { NEWS } from './news';
import { reminders } from './tables';

const MAIL_DUE: Queue<object> = {
  name: 'reminders-mail',
  retries: 0,
  retryDelayS: 0,
  timeLimitS: 600,
};

interface Tidings {
  showId: string;
  news: ShowNews;
  /** The readers who had a ticket then. */
  holderIds: string[];
}

type Write = (
  show: Omit<ShowValues, 'hasTicket'> & { isLive: boolean },
  userId: string,
) => Omit<Mail, 'to'>;

/** Mails a show's audience before it starts, and whoever must hear its news. */
export function mailAudiences(
  { db, events, jobs, now }: Platform,
  site: Site,
  mailer: Mailer,
): void {
  async function mailAll(tx: Tx, showId: string, userIds: string[], write: Write): Promise<void> {
    const item = await findItem(tx, showId);
    if (!item?.show) return;
    const show = {
      showId,
      title: item.title,
      startsAt: item.show.startsAt.toISOString(),
      timeZone: item.show.timezone,
      isLive: item.show.state === 'live',
    };
    const calendar = (): Mail['attachments'] => [
      {
        filename: CALENDAR_FILE,
        contentType: CALENDAR_TYPE,
        content: calendarFile(site, item, now()),
      },
    ];
    for (const userId of new Set(userIds)) {
      const user = await findUser(tx, userId);
      if (user && !user.erasedAt)
        await mailer.send(tx, user, () => {
          const mail = write(show, userId);
          return { urgency: 'bulk', ...mail, attachments: mail.attachments ?? calendar() };
        });
    }
  }

  const remindedOf = async (tx: Tx, itemId: string): Promise<string[]> =>
    (await tx.select().from(reminders).where(eq(reminders.itemId, itemId))).map(
      ({ userId }) => userId,
    );

  async function mailDue(tx: Tx): Promise<void> {
    const soon = new Date(now().getTime() + REMINDER_LEAD_MINUTES * 60_000);
    // Going on air early moves the start, which is no reason to write twice.
    const moved = and(
      eq(shows.state, 'upcoming'),
      sql`${reminders.mailedFor} <> ${shows.startsAt}`,
    );
    const due = await tx
      .update(reminders)
      .set({ mailedFor: sql`${shows.startsAt}` })
      .from(shows)
      .where(
        and(
          eq(shows.itemId, reminders.itemId),
          inArray(shows.state, ['upcoming', 'live']),
          lte(shows.startsAt, soon),
          or(isNull(reminders.mailedFor), moved),
        ),
      )
      .returning({ userId: reminders.userId, itemId: reminders.itemId });
    for (const _id of new Set(due.map(({ itemId }) => itemId))) {
      const userIds = due.filter(({ itemId }) => itemId === _id).map(({ userId }) => userId);
      await mailAll(tx, _id, userIds, mails.showReminder);
    }
  }
  jobs.handle(MAIL_DUE, () => db.transaction(mailDue), '* * * * *');

  async function tell(
    tx: Tx,
    readerIds: string[],
    { showId, news, holderIds }: Tidings,
    party: 'audience' | 'host' | 'admins' = 'audience',
  ): Promise<void> {
    const { [party]: write, calendar } = NEWS[news];
    if (!write) return;
    await mailAll(tx, showId, readerIds, (show, userId) => ({
      ...write({ ...show, hasTicket: holderIds.includes(userId) }),
      ...(!calendar && { attachments: [] }),
      urgency: party === 'audience' ? 'bulk' : 'awaited',
    }));
  }
  const tellAudience = openCrowdMail<Tidings>({ db, jobs }, 'show-news-mail', tell);

  events.on('showNews', async (tx, { showId, news, refunded = [] }) => {
    const item = await findItem(tx, showId);
    if (!item) return;
    const { audience, admins, final } = NEWS[news];
    const holders = new Set(await holdersOf(tx, showId));
    const tidingsFor = (readerIds: string[]): Tidings => ({
      showId,
      news,
      holderIds: readerIds.filter((userId) => holders.has(userId)),
    });
    if (audience) {
      const everyone = new Set([
        ...(await audienceOf(tx, showId)),
        ...(await remindedOf(tx, showId)),
      ]);
      for (const userId of [item.ownerId ?? '', ...refunded]) everyone.delete(userId);
      await tellAudience(tx, [...everyone], tidingsFor);
    }
    if (item.ownerId) await tell(tx, [item.ownerId], tidingsFor([]), 'host');
    if (admins) {
      const staff = await tx.select({ id: users.id }).from(users).where(eq(users.role, 'admin'));
      const staffIds = staff.map(({ id }) => id);
      await tell(tx, staffIds, tidingsFor([]), 'admins');
    }
    if (final) await tx.delete(reminders).where(eq(reminders.itemId, showId));
    // Their tickets are about to go, and they must still hear of a new time or a cancellation.
    if (news === 'madeFree') {
      await tx.execute(sql`insert into reminders (user_id, item_id)
        select user_id, item_id from entitlements where item_id = ${showId} on conflict do nothing`);
    }
  });
}
