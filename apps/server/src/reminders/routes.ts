import { eq } from 'drizzle-orm';
import { items } from '../catalogue';
import { findVisibleItem } from '../entitlements';
import { idParams, refuse, route, type Route, type ServerModule } from '../http';
import type { Platform } from '../platform';
import { setReminder } from './service';
import { reminders } from './tables';

export function remindersModule({ db, events }: Pick<Platform, 'db' | 'events'>): ServerModule {
  events.on('accountErasing', async (tx, { userId }) => {
    await tx.delete(reminders).where(eq(reminders.userId, userId));
  });

  const toggle = (method: 'PUT' | 'DELETE', reminded: boolean, summary: string): Route =>
    route({
      method,
      url: '/api/reminders/:id',
      access: 'user',
      summary,
      answers: '`{reminded}`.',
      params: idParams,
      async handler({ caller, params }) {
        const item = await findVisibleItem(db, caller, params.id, ['program']);
        if (reminded && item.program?.state !== 'upcoming') {
          throw refuse.conflict('A reminder can be set only before the show.');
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
    ],
  };
}
