import { answers } from '@houselights/contracts/answers';
import type { Page } from '@houselights/contracts/api';
import type { FailedJob } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { describeAct } from '../../catalogue/audit';
import { idParams, pageQuery, refuse, route, type Route } from '../../platform/http';
import {
  countFailedJobs,
  listFailedJobs,
  offsetOf,
  retryFailedJob,
  type Platform,
} from '../../platform/platform';

export function jobRoutes({ db }: Platform): Route[] {
  return [
    route({
      method: 'GET',
      url: '/api/admin/jobs',
      access: 'admin',
      summary: 'Background jobs that have used up their attempts',
      answer: answers.failedJobPage,
      note: 'A job’s data is left out: a mail may hold a sign-in link.',
      query: pageQuery,
      handler: async ({ query }): Promise<Page<FailedJob>> => ({
        data: await listFailedJobs(db, query.limit, offsetOf(query)),
        total: await countFailedJobs(db),
      }),
    }),
    route({
      method: 'POST',
      url: '/api/admin/jobs/:id/retry',
      access: 'admin',
      summary: 'Retry a failed job',
      answer: answers.done,
      note: 'It is queued afresh, with all its attempts.',
      params: idParams,
      async handler({ params: { id }, request }) {
        const queued = await retryFailedJob(db, id);
        if (!queued) throw refuse.notFound(t('That failed job was not found.'));
        describeAct(request, { subject: queued.name });
        return {};
      },
    }),
  ];
}
