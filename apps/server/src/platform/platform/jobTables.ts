/** All the SQL against pg-boss's private tables, for what its API lacks. Check it on each upgrade of pg-boss. */
import type { FailedJob } from '@houselights/contracts/console';
import { sql } from 'drizzle-orm';
import { rowsOf } from './database/raw';
import type { Db, SqlClient, Tx } from './database/types';

/** A job that has outlived its retries by this many workers is what kills them. */
const SPARE_ATTEMPTS = 3;
/** Leaves out pg-boss's own housekeeping. */
const OURS = `name not like '\\_\\_pgboss%'`;

/** The queue moves a finished job to its archive after half a day, and forgets it after a week. */
const FAILED = sql`(
  select id, name, output, retry_count, completed_on from pgboss.job where state = 'failed'
  union all
  select id, name, output, retry_count, completed_on from pgboss.archive where state = 'failed'
) failed`;

const TERMS = sql`name, data, priority, retry_limit, retry_delay, retry_backoff, expire_in, policy`;

/** For a backup: the table, and the clause that picks the jobs still to be done. */
export const JOB_TABLE = 'pgboss.job';
export const WAITING_JOBS = `where state <= 'active' and ${OURS}`;

/** For a restore, which loads jobs before the queue runs. */
export async function createQueue(client: SqlClient, name: string): Promise<void> {
  await client.query(`select pgboss.create_queue($1, '{"policy": "standard"}')`, [name]);
}

/** pg-boss drops a job that has waited two weeks, as those of an old backup or a stopped site have. */
export async function keepWaitingJobs(client: SqlClient): Promise<void> {
  const [{ exists }] = (
    await client.query(`select to_regclass('pgboss.job') is not null as exists`)
  ).rows as [{ exists: boolean }];
  if (!exists) return;
  await client.query(
    `update pgboss.job set keep_until = now() + interval '14 days'
    where state < 'active' and keep_until < now() + interval '1 day' and ${OURS}`,
  );
}

/** Removes the jobs and schedules of the queues whose names begin with `prefix`. */
export async function forgetJobs(tx: Tx, prefix: string): Promise<void> {
  await tx.execute(sql`delete from pgboss.schedule where starts_with(name, ${prefix})`);
  await tx.execute(sql`delete from pgboss.job where starts_with(name, ${prefix})`);
}

/** Marks these jobs, given as queue names by id, as heard from now. */
export async function vouchForJobs(client: SqlClient, running: Map<string, string>): Promise<void> {
  await client.query(
    `update pgboss.job set started_on = now()
    where name = any($1::text[]) and id = any($2::uuid[]) and state = 'active'`,
    [[...running.values()], [...running.keys()]],
  );
}

/** Queues again the running jobs that have not been heard from for `silentS` seconds. */
export async function rescueJobs(client: SqlClient, silentS: number): Promise<number> {
  const { rows } = await client.query(
    `update pgboss.job set start_after = now(),
      state = (case when retry_count < retry_limit + $2::int then 'retry' else 'failed' end)::pgboss.job_state,
      completed_on = case when retry_count >= retry_limit + $2::int then now() end
    where state = 'active' and started_on <= now() - make_interval(secs => $1::int) returning id`,
    [silentS, SPARE_ATTEMPTS],
  );
  return rows.length;
}

export async function grantAnotherAttempt(client: SqlClient, ids: string[]): Promise<void> {
  await client.query(
    'update pgboss.job set retry_limit = retry_limit + 1 where id = any($1::uuid[])',
    [ids],
  );
}

/** Of all but the completed. */
export function countJobs(db: Db): Promise<{ queue: string; state: string; count: number }[]> {
  return rowsOf(
    db,
    sql`select name as queue, state::text, count(*)::int as count from pgboss.job
      where state <> 'completed' and ${sql.raw(OURS)} group by 1, 2`,
  );
}

/** Whether so many of a queue's jobs are waiting, or more. */
export async function isBacklogged(db: Db, queue: string, jobs: number): Promise<boolean> {
  const last = sql`select 1 from pgboss.job where name = ${queue} and state < 'active' offset ${jobs - 1} limit 1`;
  return (await rowsOf(db, last)).length > 0;
}

export async function countFailedJobs(db: Db): Promise<number> {
  const [row] = await rowsOf<{ total: number }>(
    db,
    sql`select count(*)::int as total from ${FAILED}`,
  );
  return row?.total ?? 0;
}

/** The latest first. */
export function listFailedJobs(db: Db, limit: number, offset: number): Promise<FailedJob[]> {
  return rowsOf(
    db,
    sql`select id as "_id", name as queue, retry_count + 1 as attempts,
          -- A failed query's own message repeats its values; its cause does not.
          left(coalesce(output #>> '{cause,message}', output ->> 'message', output #>> '{value,message}', 'No reason was recorded.'), 500) as error,
          to_char(completed_on at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"') as "failedAt"
        from ${FAILED} order by completed_on desc, id limit ${limit} offset ${offset}`,
  );
}

/** Queues it afresh, with all its attempts. Gives its queue, or undefined if no such job has failed. */
export async function retryFailedJob(db: Db, id: string): Promise<{ name: string } | undefined> {
  const [queued] = await rowsOf<{ name: string }>(
    db,
    sql`with recent as (delete from pgboss.job where id = ${id} and state = 'failed' returning ${TERMS}),
          archived as (delete from pgboss.archive where id = ${id} and state = 'failed' returning ${TERMS})
        insert into pgboss.job (${TERMS}) select * from recent union all select * from archived returning name`,
  );
  return queued;
}
