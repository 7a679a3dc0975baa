import type { Logger } from 'pino';
import { inShare } from './database/shares';
import type { SqlClient } from './database/types';
import { rescueJobs, vouchForJobs } from './jobTables';

const BEATS_PER_TIMEOUT = 5;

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
      await vouchForJobs(client, running);
      // After an outage everyone looks dead, so the others get time to be heard first.
      const rescued = ++beatsInARow > 2 ? await rescueJobs(client, timeoutS) : 0;
      if (rescued > 0) log.warn({ jobs: rescued }, 'Took up the jobs of a worker that is gone');
    } catch (err) {
      if (beatsInARow > 0 && !stopped) log.warn({ err }, 'Could not report on running jobs');
      beatsInARow = 0;
    }
    if (!stopped) timer = setTimeout(() => void beat(), (timeoutS * 1000) / BEATS_PER_TIMEOUT);
  }

  // A busy process must not look dead. Later beats inherit the share.
  void inShare('health', beat);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
