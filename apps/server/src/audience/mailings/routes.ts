import { answers, type Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import type { MailingShow, MailingValues } from '@houselights/contracts/mailings';
import { mailingSchema } from '@houselights/contracts/schemas/mailings';
import type { Site } from '@houselights/contracts/site';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import type { Mailer } from '../../accounts/mail';
import { getUser } from '../../accounts/users';
import { describeAct } from '../../catalogue/audit';
import { findVisibleItem, manages } from '../../catalogue/entitlements';
import { onLineUp } from '../../catalogue/lineUps';
import {
  idParams,
  pageQuery,
  refuse,
  route,
  type Caller,
  type ServerModule,
} from '../../platform/http';
import type { Limit, Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { describeShow } from './readers';
import { createPostRoom, letterOf } from './service';
import { mailingOptOuts, mailings } from './tables';

const TESTS: Limit = { what: 'test mails', max: 20, windowS: 3600 };
const toHolders = {
  url: '/api/studio/shows/:id/mailings',
  access: 'user',
  params: idParams,
} as const;
const toList = { url: '/api/admin/mailings', access: 'admin', staff: ['editor'] } as const;
const sending = {
  method: 'POST',
  answer: answers.mailingSent,
  note: 'The same words sent again within 24 hours go to nobody, and answer `repeated`.',
} as const;

export function mailingsModule(
  platform: Platform,
  { site, mailer, limits }: { site: Site; mailer: Mailer; limits: Limits },
): ServerModule {
  const { db, events } = platform;
  const room = createPostRoom(platform, site, mailer);

  events.on('unsubscribed', async (tx, { list, member }) => {
    if (list !== 'hosts') return;
    const [userId, showId] = member.split('_');
    await tx.execute(sql`insert into mailing_opt_outs select i.id, u.id from items i, users u
      where i.id = ${showId} and u.id = ${userId} and u.erased_at is null on conflict do nothing`);
  });
  events.on('accountErasing', async (tx, { userId }) => {
    await tx.delete(mailingOptOuts).where(eq(mailingOptOuts.userId, userId));
    // A newsletter is the site's, whoever wrote it.
    await tx.delete(mailings).where(and(eq(mailings.authorId, userId), isNotNull(mailings.showId)));
  });

  async function hosted(caller: Caller, id: string): Promise<MailingShow> {
    const show = await findVisibleItem(db, caller, id, ['program']);
    if (!manages(caller, show) && !(await onLineUp(db, caller.userId, show.id)))
      throw refuse.forbidden(t('Only its host can write to a show’s ticket holders.'));
    return describeShow(db, show, caller.userId, site.name);
  }

  async function send(
    { caller, body, request }: { caller: Caller; body: MailingValues; request: FastifyRequest },
    show: MailingShow | null,
  ): Promise<Answer<'mailingSent'>> {
    const data = await db.transaction((tx) =>
      room.send(tx, caller.userId, show?.showId ?? null, body),
    );
    describeAct(request, { subject: [show?.title, body.subject].filter(Boolean).join(', ') });
    return { data };
  }

  async function test(
    { caller, body }: { caller: Caller; body: MailingValues },
    show: MailingShow | null,
  ): Promise<Answer<'mailingTested'>> {
    await limits.spend(TESTS, caller.userId);
    const author = await getUser(db, caller.userId);
    await db.transaction((tx) =>
      mailer.send(tx, author, () => ({
        ...letterOf(site, show, { ...body, isTest: true }),
        urgency: 'awaited',
      })),
    );
    return { data: { email: author.email } };
  }

  return {
    name: 'mailings',
    exportUserData: async (userId) => ({
      mailings: await db
        .select({
          showId: mailings.showId,
          subject: mailings.subject,
          message: mailings.message,
          sentAt: mailings.sentAt,
        })
        .from(mailings)
        .where(eq(mailings.authorId, userId)),
      mailingOptOuts: await db
        .select({ showId: mailingOptOuts.showId })
        .from(mailingOptOuts)
        .where(eq(mailingOptOuts.userId, userId)),
    }),
    routes: [
      route({
        ...toHolders,
        method: 'GET',
        summary: 'What has been written to a show’s ticket holders, and how many they are',
        answer: answers.mailings,
        query: pageQuery,
        handler: async ({ caller, params, query }) =>
          room.list(await hosted(caller, params.id), query),
      }),
      route({
        ...toHolders,
        ...sending,
        summary: 'Write to a show’s ticket holders',
        body: mailingSchema(),
        handler: async (call) => send(call, await hosted(call.caller, call.params.id)),
      }),
      route({
        ...toHolders,
        method: 'POST',
        url: `${toHolders.url}/test`,
        summary: 'Send oneself a test of a mail to ticket holders',
        answer: answers.mailingTested,
        body: mailingSchema(),
        handler: async (call) => test(call, await hosted(call.caller, call.params.id)),
      }),
      route({
        ...toList,
        method: 'GET',
        summary: 'What has been written to the newsletter list, and how many are on it',
        answer: answers.mailings,
        query: pageQuery,
        handler: ({ query }) => room.list(null, query),
      }),
      route({
        ...toList,
        ...sending,
        summary: 'Write to the newsletter list',
        body: mailingSchema(),
        handler: (call) => send(call, null),
      }),
      route({
        ...toList,
        method: 'POST',
        url: `${toList.url}/test`,
        summary: 'Send oneself a test of a newsletter',
        answer: answers.mailingTested,
        body: mailingSchema(),
        handler: (call) => test(call, null),
      }),
    ],
  };
}
