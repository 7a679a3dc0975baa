import { answers } from '@houselights/contracts/answers';
import type { Page } from '@houselights/contracts/api';
import type { Application } from '@houselights/contracts/console';
import { phrase, type Phrase } from '@houselights/contracts/i18n';
import { type PlanPeriod } from '@houselights/contracts/plans';
import { decisionSchema } from '@houselights/contracts/schemas/console';
import { artistSchema } from '@houselights/contracts/schemas/hosting';
import type { Site } from '@houselights/contracts/site';
import { desc, eq } from 'drizzle-orm';
import { describeAct } from '../../catalogue/audit';
import { idParams, pageQuery, route, type Route, type ServerModule } from '../../platform/http';
import type { Mailer } from '../../accounts/mail';
import { offsetOf, type Platform } from '../../platform/platform';
import { users } from '../../accounts/users';
import { apply, decide, standingOf } from './service';
import { artistApplications } from './tables';

const WITH_PLAN: Record<PlanPeriod, (artist: string) => Phrase> = {
  Month: (artist) => phrase('{artist}, with a Month plan', { artist }),
  Season: (artist) => phrase('{artist}, with a Season plan', { artist }),
  Year: (artist) => phrase('{artist}, with a Year plan', { artist }),
};

export function applicationsModule(
  platform: Platform,
  { mailer, site }: { mailer: Mailer; site: Site },
): ServerModule {
  const { db, events, now } = platform;
  events.on('accountErasing', async (tx, { userId }) => {
    await tx.delete(artistApplications).where(eq(artistApplications.userId, userId));
  });

  const decision = (verb: string, status: 'approved' | 'declined', summary: string): Route =>
    route({
      method: 'POST',
      url: `/api/admin/applications/:id/${verb}`,
      access: 'admin',
      summary,
      answer: answers.done,
      note: 'The applicant is told by mail.',
      params: idParams,
      body: decisionSchema(),
      async handler({ params, body, request }) {
        const { title, userId } = await db.transaction((tx) =>
          decide(tx, { events, now, mailer, site }, { ...params, ...body, status }),
        );
        describeAct(request, {
          subject: body.plan && status === 'approved' ? WITH_PLAN[body.plan](title) : title,
          personId: userId,
        });
        return {};
      },
    });

  return {
    name: 'applications',
    exportUserData: async (userId) => ({
      artistApplications: await db
        .select()
        .from(artistApplications)
        .where(eq(artistApplications.userId, userId)),
    }),
    routes: [
      route({
        method: 'GET',
        url: '/api/application',
        access: 'user',
        summary: 'Where your application to be an artist stands',
        answer: answers.applicationStanding,
        handler: async ({ caller }) => ({ data: await standingOf(db, caller) }),
      }),
      route({
        method: 'POST',
        url: '/api/application',
        access: 'user',
        summary: 'Apply to be an artist',
        answer: answers.done,
        status: 201,
        body: artistSchema(),
        handler: ({ caller, body }) =>
          db.transaction((tx) => apply(tx, caller.userId, body, now())).then(() => ({})),
      }),
      route({
        method: 'GET',
        url: '/api/admin/applications',
        access: 'admin',
        summary: 'Artists’ applications, those that wait first',
        answer: answers.applicationPage,
        query: pageQuery,
        async handler({ query }): Promise<Page<Application>> {
          const rows = await db
            .select({
              application: artistApplications,
              userName: users.userName,
              email: users.email,
            })
            .from(artistApplications)
            .innerJoin(users, eq(users.id, artistApplications.userId))
            .orderBy(
              desc(eq(artistApplications.status, 'pending')),
              desc(artistApplications.createdAt),
              artistApplications.id,
            )
            .limit(query.limit)
            .offset(offsetOf(query));
          const data = rows.map(
            ({ application: { id, userId: _, createdAt, ...given }, ...applicant }) => ({
              _id: id,
              ...given,
              ...applicant,
              createdAt: createdAt.toISOString(),
            }),
          );
          return { data, total: await db.$count(artistApplications) };
        },
      }),
      decision('approve', 'approved', 'Approve an artist'),
      decision('decline', 'declined', 'Decline an artist'),
    ],
  };
}
