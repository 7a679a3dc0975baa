import type { Logger } from 'pino';
import type { SqlClient } from './database/types';

const BEATS_PER_TIMEOUT = 5;
/** A job that has outlived its retries by this many workers is what kills them. */
const SPARE_ATTEMPTS = 3;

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

/**
 * Vouches for this process's running jobs, and takes up those of workers that have died. The
 * heartbeat is a job's `started_on`; its own process enforces its time limit. Gives the stop.
 */
export function watchJobs(
  client: SqlClient,
  running: Map<string, string>,
  timeoutS: number,
  log: Logger,
): () => void {
  let beatsInARow = 0;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  async function beat(): Promise<void> {
    try {
      await client.query(
        `update pgboss.job set started_on = now()
        where name = any($1::text[]) and id = any($2::uuid[]) and state = 'active'`,
        [[...running.values()], [...running.keys()]],
      );
      // After an outage everyone looks dead, so the others get time to be heard first.
      const rescued = ++beatsInARow > 2 ? await rescueJobs(client, timeoutS) : 0;
      if (rescued > 0) log.warn({ jobs: rescued }, 'Took up the jobs of a worker that is gone');
    } catch (err) {
      if (beatsInARow > 0 && !stopped) log.warn({ err }, 'Could not report on running jobs');
      beatsInARow = 0;
    }
    if (!stopped) timer = setTimeout(() => void beat(), (timeoutS * 1000) / BEATS_PER_TIMEOUT);
  }

  void beat();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
