import { answers } from '@houselights/contracts/answers';
import { reportSchema } from '@houselights/contracts/schemas/studio';
import { eq, or } from 'drizzle-orm';
import { string } from 'yup';
import { describeAct } from '../../catalogue/audit';
import {
  idField,
  idParams,
  pageQuery,
  route,
  type Route,
  type ServerModule,
} from '../../platform/http';
import type { Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { fileReport, listReports, settleReport } from './service';
import { reports } from './tables';

const REPORTING = { what: 'reports', max: 20, windowS: 3600 } as const;

export function reportsModule(platform: Platform, limits: Limits): ServerModule {
  const { db, events, now } = platform;
  events.on('accountErasing', async (tx, { userId }) => {
    await tx
      .delete(reports)
      .where(or(eq(reports.reporterId, userId), eq(reports.authorId, userId)));
  });

  const verdict = (path: string, status: 'removed' | 'dismissed', verb: string): Route =>
    route({
      method: 'POST',
      url: `/api/admin/reports/:id/${path}`,
      access: 'admin',
      staff: ['moderator'],
      summary: `${verb} what was reported`,
      answer: answers.done,
      note: 'Other reports of the same thing are settled with it.',
      params: idParams,
      async handler({ params, request }) {
        const { subject, itemTitle, authorId } = await db.transaction((tx) =>
          settleReport(tx, platform, { ...params, status }),
        );
        describeAct(request, {
          action: `${verb} a reported ${subject}`,
          subject: itemTitle,
          personId: authorId,
        });
        return {};
      },
    });

  return {
    name: 'reports',
    exportUserData: async (userId) => ({
      reports: await db
        .select({
          about: reports.itemTitle,
          reason: reports.reason,
          note: reports.note,
          createdAt: reports.createdAt,
        })
        .from(reports)
        .where(eq(reports.reporterId, userId)),
    }),
    routes: [
      route({
        method: 'POST',
        url: '/api/reports',
        access: 'user',
        summary: 'Report a comment or an item',
        answer: answers.done,
        status: 201,
        body: reportSchema().shape({
          subject: string()
            .oneOf(['comment', 'item'] as const)
            .required(),
          id: idField(),
        }),
        async handler({ caller, body }) {
          await limits.spend(REPORTING, caller.userId);
          await db.transaction((tx) => fileReport(tx, caller, body, now()));
          return {};
        },
      }),
      route({
        method: 'GET',
        url: '/api/admin/reports',
        access: 'admin',
        staff: ['moderator'],
        summary: 'Reports, the open ones first',
        answer: answers.reportPage,
        query: pageQuery,
        handler: ({ query }) => listReports(db, query),
      }),
      verdict('take-down', 'removed', 'Take down'),
      verdict('dismiss', 'dismissed', 'Keep'),
    ],
  };
}
