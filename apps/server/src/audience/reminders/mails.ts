import { REMINDER_LEAD_MINUTES } from '@houselights/contracts/live';
import { playPath } from '@houselights/contracts/paths';
import type { Site } from '@houselights/contracts/site';
import { and, eq, inArray, isNull, lte, or, sql } from 'drizzle-orm';
import { findItem, programs, type ItemRecord } from '../../catalogue/items';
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

function startInWords({ program }: ItemRecord): string {
  const timeZone = program?.timezone ?? 'UTC';
  const words = program?.startsAt.toLocaleString('en-US', {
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
    programId: string,
    userIds: string[],
    write: (show: ItemRecord, userId: string) => Omit<Mail, 'to'>,
  ): Promise<void> {
    const show = await findItem(tx, programId);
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
        await mailer.send(tx, { to: user.email, attachments, ...write(show, userId) });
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
      eq(programs.state, 'upcoming'),
      sql`${reminders.mailedFor} <> ${programs.startsAt}`,
    );
    const due = await tx
      .update(reminders)
      .set({ mailedFor: sql`${programs.startsAt}` })
      .from(programs)
      .where(
        and(
          eq(programs.itemId, reminders.itemId),
          inArray(programs.state, ['upcoming', 'live']),
          lte(programs.startsAt, soon),
          or(isNull(reminders.mailedFor), moved),
        ),
      )
      .returning({ userId: reminders.userId, itemId: reminders.itemId });
    for (const _id of new Set(due.map(({ itemId }) => itemId))) {
      const userIds = due.filter(({ itemId }) => itemId === _id).map(({ userId }) => userId);
      await mailAll(tx, _id, userIds, (show) => ({
        subject: `${show.title} ${show.program?.state === 'live' ? 'is live now' : 'starts soon'}`,
        paragraphs: ['You asked us to remind you of this show.'],
        facts: [['Start', startInWords(show)]],
        action: { label: 'Take your seat', path: playPath({ kind: 'program', _id }) },
      }));
    }
  }
  jobs.handle(MAIL_DUE, () => db.transaction(mailDue), '* * * * *');

  events.on('showRescheduled', async (tx, { programId }) =>
    mailAll(
      tx,
      programId,
      [...(await holdersOf(tx, programId)), ...(await remindedOf(tx, programId))],
      (show) => ({
        subject: `${show.title} has a new time`,
        paragraphs: ['The host has moved this show. Tickets and reminders move with it.'],
        facts: [['New start', startInWords(show)]],
        action: { label: 'See the show', path: `/program/${programId}` },
      }),
    ),
  );

  events.on('showCancelled', async (tx, { programId, holderIds }) => {
    await mailAll(
      tx,
      programId,
      [...holderIds, ...(await remindedOf(tx, programId))],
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
    await tx.delete(reminders).where(eq(reminders.itemId, programId));
  });
}
