import { REMINDER_LEAD_MINUTES } from '@houselights/contracts/live';
import { playPath } from '@houselights/contracts/paths';
import type { Site } from '@houselights/contracts/site';
import { and, eq, inArray, isNull, lte, or, sql } from 'drizzle-orm';
import { findItem, shows, type ItemRecord } from '../../catalogue/items';
import { holdersOf } from '../../catalogue/entitlements';
import type { Mail, Mailer } from '../../accounts/mail';
import type { Platform, Queue, Tx } from '../../platform/platform';
import { findUser } from '../../accounts/users';
import { CALENDAR_FILE, CALENDAR_TYPE, calendarFile } from './calendar';
import { reminders } from './tables';

const MAIL_DUE: Queue<object> = {
  name: 'reminders-mail',
  retries: 0,
  retryDelayS: 0,
  timeLimitS: 600,
};

function startInWords({ show }: ItemRecord): string {
  const timeZone = show?.timezone ?? 'UTC';
  const words = show?.startsAt.toLocaleString('en-US', {
    timeZone,
    dateStyle: 'full',
    timeStyle: 'short',
  });
  return `${words} (${timeZone.replaceAll('_', ' ')})`;
}

/** Mails a show's audience before it starts, and when it is moved or cancelled. */
export function mailAudiences(
  { db, events, jobs, now }: Platform,
  site: Site,
  mailer: Mailer,
): void {
  async function mailAll(
    tx: Tx,
    showId: string,
    userIds: string[],
    write: (show: ItemRecord, userId: string) => Omit<Mail, 'to'>,
  ): Promise<void> {
    const show = await findItem(tx, showId);
    if (!show) return;
    const attachments = [
      {
        filename: CALENDAR_FILE,
        contentType: CALENDAR_TYPE,
        content: calendarFile(site, show, now()),
      },
    ];
    for (const userId of new Set(userIds)) {
      const user = await findUser(tx, userId);
      if (user && !user.erasedAt)
        await mailer.send(tx, {
          to: user.email,
          urgency: 'bulk',
          attachments,
          ...write(show, userId),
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
      await mailAll(tx, _id, userIds, (show) => ({
        subject: `${show.title} ${show.show?.state === 'live' ? 'is live now' : 'starts soon'}`,
        paragraphs: ['You asked us to remind you of this show.'],
        facts: [['Start', startInWords(show)]],
        action: { label: 'Take your seat', path: playPath({ kind: 'program', _id }) },
      }));
    }
  }
  jobs.handle(MAIL_DUE, () => db.transaction(mailDue), '* * * * *');

  events.on('showRescheduled', async (tx, { showId }) =>
    mailAll(
      tx,
      showId,
      [...(await holdersOf(tx, showId)), ...(await remindedOf(tx, showId))],
      (show) => ({
        subject: `${show.title} has a new time`,
        paragraphs: ['The host has moved this show. Tickets and reminders move with it.'],
        facts: [['New start', startInWords(show)]],
        action: { label: 'See the show', path: `/program/${showId}` },
      }),
    ),
  );

  events.on('showCancelled', async (tx, { showId, holderIds }) => {
    await mailAll(
      tx,
      showId,
      [...holderIds, ...(await remindedOf(tx, showId))],
      (show, userId) => ({
        subject: `${show.title} is cancelled`,
        paragraphs: [
          'We are sorry: this show will not take place.',
          ...(holderIds.includes(userId)
            ? ['Whatever you paid for your ticket is refunded in full.']
            : []),
        ],
        facts: [['It was to start', startInWords(show)]],
      }),
    );
    await tx.delete(reminders).where(eq(reminders.itemId, showId));
  });
}
