import { answers } from '@houselights/contracts/answers';
import { t, voice } from '@houselights/contracts/i18n';
import type { Site } from '@houselights/contracts/site';
import { eq } from 'drizzle-orm';
import { object, string } from 'yup';
import { CALENDAR_FILE, CALENDAR_TYPE, calendarFile, items } from '../../catalogue/items';
import { findVisibleItem } from '../../catalogue/entitlements';
import { idParams, refuse, route, type Route, type ServerModule } from '../../platform/http';
import type { Mailer } from '../../accounts/mail';
import type { Platform } from '../../platform/platform';
import { mailAudiences } from './mails';
import { setReminder } from './service';
import { reminders } from './tables';

export function remindersModule(
  platform: Platform,
  { site, mailer }: { site: Site; mailer: Mailer },
): ServerModule {
  const { db, events, languages, now } = platform;
  mailAudiences(platform, site, mailer);
  events.on('accountErasing', async (tx, { userId }) => {
    await tx.delete(reminders).where(eq(reminders.userId, userId));
  });

  const toggle = (method: 'PUT' | 'DELETE', reminded: boolean, summary: string): Route =>
    route({
      method,
      url: '/api/reminders/:id',
      access: 'user',
      summary,
      answer: answers.reminded,
      params: idParams,
      async handler({ caller, params }) {
        const item = await findVisibleItem(db, caller, params.id, ['program']);
        if (reminded && item.show?.state !== 'upcoming') {
          throw refuse.conflict(t('A reminder can be set only before the show.'));
        }
        await db.transaction((tx) => setReminder(tx, caller.userId, item.id, reminded));
        return { reminded };
      },
    });

  return {
    name: 'reminders',
    exportUserData: async (userId) => ({
      reminders: await db
        .select({ title: items.title })
        .from(reminders)
        .innerJoin(items, eq(items.id, reminders.itemId))
        .where(eq(reminders.userId, userId)),
    }),
    routes: [
      toggle('PUT', true, 'Ask for a reminder before a show'),
      toggle('DELETE', false, 'Remove a reminder'),
      route({
        method: 'GET',
        url: '/api/programs/:id/calendar.ics',
        access: 'public',
        summary: 'A show as a calendar entry',
        answer: ['text/calendar'],
        params: idParams,
        query: object({ language: string().max(35) }),
        async handler({ params, query, reply }) {
          const show = await findVisibleItem(db, null, params.id, ['program']);
          const language = query.language ? languages.choose(query.language) : voice().language;
          const file = languages.speak(language, () => calendarFile(site, show, now()));
          return reply
            .type(CALENDAR_TYPE)
            .header('content-disposition', `attachment; filename="${CALENDAR_FILE}"`)
            .send(file);
        },
      }),
    ],
  };
}
