import type { Page } from '@houselights/contracts/api';
import type { FailedJob } from '@houselights/contracts/console';
import { sql } from 'drizzle-orm';
import { describeAct } from '../../catalogue/audit';
import { idParams, pageQuery, refuse, route, type Route } from '../../platform/http';
import { offsetOf, rowsOf, type Db, type Platform } from '../../platform/platform';

/** The queue moves a finished job to its archive after half a day, and forgets it after a week. */
const FAILED = sql`(
  select id, name, output, retry_count, completed_on from pgboss.job where state = 'failed'
  union all
  select id, name, output, retry_count, completed_on from pgboss.archive where state = 'failed'
) failed`;

const TERMS = sql`name, data, priority, retry_limit, retry_delay, retry_backoff, expire_in, policy`;

export async function countFailedJobs(db: Db): Promise<number> {
  return (
    (await rowsOf<{ total: number }>(db, sql`select count(*)::int as total from ${FAILED}`))[0]
      ?.total ?? 0
  );
}

export function jobRoutes({ db }: Platform): Route[] {
  return [
    route({
      method: 'GET',
      url: '/api/admin/jobs',
      access: 'admin',
      summary: 'Background jobs that have used up their attempts',
      answers:
        '`{data: FailedJob[], total}`. A job’s data is left out: a mail may hold a sign-in link.',
      query: pageQuery,
      handler: async ({ query }): Promise<Page<FailedJob>> => ({
        data: await rowsOf<FailedJob>(
          db,
          sql`select id as "_id", name as queue, retry_count + 1 as attempts,
                -- A failed query's own message repeats its values; its cause does not.
                left(coalesce(output #>> '{cause,message}', output ->> 'message', output #>> '{value,message}', 'No reason was recorded.'), 500) as error,
                to_char(completed_on at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"') as "failedAt"
              from ${FAILED} order by completed_on desc, id limit ${query.limit} offset ${offsetOf(query)}`,
        ),
        total: await countFailedJobs(db),
      }),
    }),
    route({
      method: 'POST',
      url: '/api/admin/jobs/:id/retry',
      access: 'admin',
      summary: 'Retry a failed job',
      answers: '`{}`. It is queued afresh, with all its attempts.',
      params: idParams,
      async handler({ params: { id }, request }) {
        const [queued] = await rowsOf<{ name: string }>(
          db,
          sql`with recent as (delete from pgboss.job where id = ${id} and state = 'failed' returning ${TERMS}),
                archived as (delete from pgboss.archive where id = ${id} and state = 'failed' returning ${TERMS})
              insert into pgboss.job (${TERMS}) select * from recent union all select * from archived returning name`,
        );
        if (!queued) throw refuse.notFound('That failed job');
        describeAct(request, { subject: queued.name });
        return {};
      },
    }),
  ];
}
