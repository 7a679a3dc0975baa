import { answers } from '@houselights/contracts/answers';
import { emailSchema } from '@houselights/contracts/schemas/accounts';
import type { Site } from '@houselights/contracts/site';
import { eq, isNotNull } from 'drizzle-orm';
import { object, string } from 'yup';
import { route, type Route, type ServerModule } from '../../platform/http';
import { CROWD, type Limits } from '../../platform/limits';
import type { Mailer } from '../../accounts/mail';
import type { Platform } from '../../platform/platform';
import { createUpdatesList } from './service';
import { updateSubscribers } from './tables';

export function newsletterModule(
  platform: Pick<Platform, 'db' | 'events' | 'key' | 'now'>,
  { site, mailer, limits }: { site: Site; mailer: Mailer; limits: Limits },
): ServerModule {
  const { db, events } = platform;
  events.on('unsubscribed', async (tx, { list: left, member }) => {
    if (left === 'newsletter')
      await tx.delete(updateSubscribers).where(eq(updateSubscribers.id, member));
  });
  const list = createUpdatesList(platform, site, mailer);
  const step = (name: 'confirm' | 'unsubscribe', summary: string): Route =>
    route({
      method: 'POST',
      url: `/api/updates/${name}`,
      access: 'public',
      summary,
      answer: answers.done,
      body: object({ token: string().max(200).required() }),
      handler: ({ body }) => db.transaction((tx) => list[name](tx, body.token)).then(() => ({})),
    });

  return {
    name: 'updates',
    routes: [
      route({
        method: 'POST',
        url: '/api/updates',
        access: 'public',
        summary: 'Sign up for updates; a mailed link confirms it',
        answer: answers.done,
        note: 'The same whether or not the address is on the list.',
        body: emailSchema(),
        async handler({ body, request }) {
          await limits.spendAddress('requests for updates', request.ip, CROWD);
          await db.transaction((tx) => list.ask(tx, body.email));
          return {};
        },
      }),
      step('confirm', 'Confirm a sign-up for updates'),
      step('unsubscribe', 'Leave the list for updates'),
      route({
        method: 'GET',
        url: '/api/updates',
        access: 'admin',
        summary: 'The confirmed addresses, each with the link that its mail must carry',
        answer: answers.subscribers,
        async handler() {
          const rows = await db
            .select()
            .from(updateSubscribers)
            .where(isNotNull(updateSubscribers.confirmedAt));
          return {
            data: rows.map(({ id, email }) => ({
              email,
              unsubscribeUrl: site.url + list.unsubscribePath(id),
            })),
          };
        },
      }),
    ],
  };
}
