import { AsyncResource } from 'node:async_hooks';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import { lockSchema } from './database/migrate';
import { preparingClient } from './database/prepared';
import { inShare } from './database/shares';
import type { Connection, SqlClient, Tx } from './database/types';
import { grantAnotherAttempt, keepWaitingJobs, rescueJobs } from './jobTables';
import { watchJobs } from './jobWatch';

/** A kind of background job. It may run more than once, so its handler must be safe to repeat. */
export interface Queue<Data extends object> {
  name: string;
  retries: number;
  /** The first wait before a retry; it doubles each time. */
  retryDelayS: number;
  /** A job that runs for longer counts as failed. Under 24 hours. */
  timeLimitS: number;
  /** How many of its jobs one process runs side by side. One, unless given. */
  atOnce?: number;
  /** Only carries the type of the job's data. */
  data?: Data;
}

export interface JobRun {
  /** Aborted when the process is stopping; the job then runs again later. */
  signal: AbortSignal;
  lastAttempt: boolean;
}

export interface EnqueueOptions {
  /** Higher goes first. */
  priority?: number;
  startAfter?: Date;
}

export interface Jobs {
  /** The job exists only if `tx` commits. */
  enqueue<D extends object>(
    tx: Tx,
    queue: Queue<D>,
    data: D,
    options?: EnqueueOptions,
  ): Promise<void>;
  /** Names a queue's handler, with a cron pattern if it should also run by the clock. */
  handle<D extends object>(
    queue: Queue<D>,
    handler: (data: D, run: JobRun) => Promise<void>,
    cron?: string,
  ): void;
}

export interface JobRunner extends Jobs {
  /** Creates the queues that have handlers. It may be called again for those named since. */
  open(): Promise<void>;
  /** Starts taking jobs, as many at a time as each queue allows. */
  work(): Promise<void>;
  /** Runs every job that is due, and those that they enqueue; throws what a handler throws. */
  drain(queues?: RegExp): Promise<void>;
  close(): Promise<void>;
}

interface Registered {
  queue: Queue<object>;
  cron: string | undefined;
  run(job: PgBoss.JobWithMetadata): Promise<void>;
}

const POLL_INTERVAL_S = 1;
/** A queue's further workers are woken when one finds a job, so they need hardly look themselves. */
const SPARE_POLL_INTERVAL_S = 60;

const asBossDb = (client: SqlClient): PgBoss.Db => ({
  executeSql: (text, values) => client.query(text, values),
});

export function createJobRunner(connection: Connection, log: Logger, timeoutS: number): JobRunner {
  const asking = new Set<Promise<unknown>>();
  const query: SqlClient['query'] = (text, values) => {
    const asked = inShare('jobs', () => connection.query(text, values));
    asking.add(asked);
    return asked.finally(() => asking.delete(asked));
  };
  const boss = new PgBoss({ db: asBossDb({ query }) });
  boss.on('error', (err) => log.error({ err }, 'The job queue failed'));
  const registered: Registered[] = [];
  const stopping = new AbortController();
  /** The queue of each job in hand, by the job's id. */
  const running = new Map<string, string>();
  let stopWatching: (() => void) | undefined;

  async function startWorkers({ queue, cron, run }: Registered): Promise<void> {
    const workerIds: string[] = [];
    const wake = (): void => {
      if (!stopping.signal.aborted) for (const id of workerIds) boss.notifyWorker(id);
    };
    async function take(jobs: PgBoss.JobWithMetadata[]): Promise<void> {
      for (const { id } of jobs) running.set(id, queue.name);
      // The others join in.
      wake();
      try {
        for (const job of jobs) await run(job);
      } catch (err) {
        if (!stopping.signal.aborted) log.error({ err, queue: queue.name }, 'A job failed');
        throw err;
      } finally {
        for (const { id } of jobs) running.delete(id);
        // Look for the next job at once, or a backlog would move at one job a poll.
        wake();
      }
    }
    while (workerIds.length < (queue.atOnce ?? 1)) {
      const pollingIntervalSeconds = workerIds.length > 0 ? SPARE_POLL_INTERVAL_S : POLL_INTERVAL_S;
      const options = { includeMetadata: true, pollingIntervalSeconds } as const;
      workerIds.push(await boss.work<object>(queue.name, options, take));
    }
    if (cron) await boss.schedule(queue.name, cron);
  }

  return {
    async enqueue(tx, queue, data, options = {}) {
      const id = await boss.send(queue.name, data, {
        ...options,
        db: asBossDb(preparingClient(tx)),
        retryLimit: queue.retries,
        retryDelay: queue.retryDelayS,
        retryBackoff: true,
        expireInSeconds: queue.timeLimitS,
      });
      if (!id) throw new Error(`No module handles the queue "${queue.name}".`);
    },
    handle(queue, handler, cron) {
      const run: Registered['run'] = (job) =>
        inShare('jobs', () =>
          handler(job.data as Parameters<typeof handler>[0], {
            signal: stopping.signal,
            lastAttempt: job.retryCount >= job.retryLimit,
          }),
        );
      // Bound, so that a job never speaks the language of whatever set it going.
      registered.push({ queue, cron, run: AsyncResource.bind(run) });
    },
    async open() {
      const create = async (): Promise<void> => {
        await keepWaitingJobs(connection);
        await boss.start();
        for (const { queue } of registered) await boss.createQueue(queue.name);
      };
      // A queue is a table, and processes that make theirs at the same time deadlock.
      await (connection.embedded
        ? create()
        : connection.script((client) => lockSchema(client).then(create)));
    },
    async work() {
      // On PGlite no other process can be running a job, so it was cut off when the last one ended.
      if (connection.embedded) await rescueJobs(connection, 0);
      stopWatching = watchJobs(connection, running, timeoutS, log);
      for (const entry of registered) await startWorkers(entry);
    },
    async drain(queues = /./) {
      let ran = false;
      for (const { queue, run } of registered.filter(({ queue }) => queues.test(queue.name))) {
        for (const job of await boss.fetch<object>(queue.name, { includeMetadata: true })) {
          await run(job);
          await boss.complete(queue.name, job.id);
          ran = true;
        }
      }
      if (ran) await this.drain(queues);
    },
    async close() {
      // Stopped in the middle of a poll, pg-boss leaves a timer that holds the process for a second.
      await Promise.allSettled(asking);
      if (running.size > 0) {
        // Being stopped is not the job's fault, so it must not cost it an attempt.
        await grantAnotherAttempt(connection, [...running.keys()]).catch((err: unknown) =>
          log.warn({ err }, 'Could not hand back the running jobs'),
        );
      }
      stopping.abort();
      await boss.stop({ graceful: true, wait: true, close: false, timeout: 10_000 });
      stopWatching?.();
    },
  };
}
