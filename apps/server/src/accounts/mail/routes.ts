import type { InboxMessage } from '@houselights/contracts/accounts';
import { answers } from '@houselights/contracts/answers';
import { desc, eq } from 'drizzle-orm';
import { object, string } from 'yup';
import { route, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { getUser, loginKey } from '../users';
import { unsubscribeRoutes } from './lists';
import { mailsTo, tendMailLog } from './log';
import { inboxMessages } from './tables';

const MESSAGES_SHOWN = 50;

export function mailModule(
  platform: Pick<Platform, 'config' | 'db' | 'events' | 'jobs' | 'key' | 'now'>,
): ServerModule {
  const { config, db, events } = platform;
  tendMailLog(platform);
  const addressedTo = (to: string) => eq(inboxMessages.recipientKey, loginKey(to));
  events.on('accountErasing', async (tx, { userId }) => {
    // A guest's address may be somebody else's.
    const { emailKey } = await getUser(tx, userId);
    if (emailKey) await tx.delete(inboxMessages).where(addressedTo(emailKey));
  });

  const inbox = route({
    method: 'GET',
    url: '/api/dev/inbox',
    access: 'public',
    summary: 'The mail that the demo would have sent',
    answer: answers.inbox,
    note: 'Newest first.',
    query: object({ to: string().trim() }),
    async handler({ query }): Promise<{ data: InboxMessage[] }> {
      const rows = await db
        .select()
        .from(inboxMessages)
        // A plus sign that was not escaped arrives as a space, which no address holds.
        .where(query.to ? addressedTo(query.to.replaceAll(' ', '+')) : undefined)
        .orderBy(desc(inboxMessages.id))
        .limit(MESSAGES_SHOWN);
      return {
        data: rows.map(({ id, recipient, subject, text, html, sentAt }) => ({
          _id: String(id),
          to: recipient,
          subject,
          text,
          html,
          sentAt: sentAt.toISOString(),
        })),
      };
    },
  });
  return {
    name: 'mail',
    async exportUserData(userId) {
      const user = await getUser(db, userId);
      // An address that nobody has proved may be somebody else's.
      return { mails: user.confirmedAt ? await mailsTo(db, user) : [] };
    },
    routes: [...unsubscribeRoutes(platform), ...(config.mode === 'demo' ? [inbox] : [])],
  };
}
