import { setSiteCurrency } from '@houselights/contracts/currency';
import type { Logger } from 'pino';
import type { Languages } from '../languages';
import type { Config } from './config';
import { connect } from './database/connect';
import { migrate } from './database/migrate';
import type { Share } from './database/shares';
import type { Connection, Db } from './database/types';
import { createEventBus, type EventBus } from './events';
import { openFanout, type Fanout } from './fanout';
import { createJobRunner, type JobRunner, type Jobs } from './jobs';
import { createLog } from './log';
import { openKeyRing, type KeyRing } from './secrets';

/** What modules stand on. A service names the parts it needs with `Pick`. */
export interface Platform {
  config: Config;
  db: Db;
  dbFor(share: Share): Db;
  jobs: Jobs;
  events: EventBus;
  fanout: Fanout;
  key: KeyRing;
  languages: Languages;
  log: Logger;
  /** The clock. Compare against this, not the database's `now()`, so that tests can move it. */
  now(): Date;
}

/** For a service that notices, timers or an encoder set going, which no route's share would reach. */
export const withShare = <P extends Platform>(platform: P, share: Share): P => ({
  ...platform,
  db: platform.dbFor(share),
});

export interface OpenPlatform extends Platform {
  jobs: JobRunner;
  connection: Connection;
  close(): Promise<void>;
}

export interface PlatformOverrides {
  connection?: Connection;
  log?: Logger;
  now?: () => Date;
}

export async function openPlatform(
  config: Config,
  languages: Languages,
  overrides: PlatformOverrides = {},
): Promise<OpenPlatform> {
  setSiteCurrency(config.currency, config.tokens);
  const log = overrides.log ?? createLog(config);
  const connection = overrides.connection ?? (await connect(config, log));
  try {
    await migrate(connection);
  } catch (error) {
    await connection.close();
    throw error;
  }
  const jobs = createJobRunner(connection, log, config.workerTimeoutS);
  return {
    config,
    connection,
    db: connection.db,
    dbFor: (share) => connection.dbFor?.(share) ?? connection.db,
    jobs,
    events: createEventBus(),
    fanout: await openFanout(connection, log),
    key: openKeyRing(config),
    languages,
    log,
    now: overrides.now ?? (() => new Date()),
    async close() {
      await jobs.close();
      await connection.close();
    },
  };
}
