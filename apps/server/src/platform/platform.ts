import { mkdirSync } from 'node:fs';
import { pino, type Logger } from 'pino';
import type { Config } from './config';
import { connect } from './database/connect';
import { migrate } from './database/migrate';
import type { Connection, Db } from './database/types';
import { createEventBus, type EventBus } from './events';
import { createJobRunner, type JobRunner, type Jobs } from './jobs';
import { openKeyRing, type KeyRing } from './secrets';
import { StartupError } from './StartupError';

/** What modules stand on. A service names the parts it needs with `Pick`. */
export interface Platform {
  config: Config;
  db: Db;
  jobs: Jobs;
  events: EventBus;
  key: KeyRing;
  log: Logger;
  /** The clock. Compare against this, not the database's `now()`, so that tests can move it. */
  now(): Date;
}

export interface OpenPlatform extends Platform {
  jobs: JobRunner;
  close(): Promise<void>;
}

export interface PlatformOverrides {
  connection?: Connection;
  log?: Logger;
  now?: () => Date;
}

/** A failed query's error repeats its values, and those may be tokens or personal data. */
function describeError(error: Error): object {
  const queryFailed = 'params' in error && error.cause instanceof Error;
  return pino.stdSerializers.err(queryFailed ? (error.cause as Error) : error);
}

export async function openPlatform(
  config: Config,
  overrides: PlatformOverrides = {},
): Promise<OpenPlatform> {
  try {
    mkdirSync(config.dataDir, { recursive: true });
  } catch (error) {
    throw new StartupError(
      `Cannot make the data folder: ${(error as Error).message}. Check DATA_DIR.`,
    );
  }
  const log =
    overrides.log ??
    pino({
      level: config.logLevel,
      serializers: { err: describeError },
      redact: { paths: ['err.params', 'err.query', 'err.detail'], remove: true },
    });
  const connection = overrides.connection ?? (await connect(config, log));
  try {
    await migrate(connection);
  } catch (error) {
    await connection.close();
    throw error;
  }
  const jobs = createJobRunner(connection, log);
  return {
    config,
    db: connection.db,
    jobs,
    events: createEventBus(),
    key: openKeyRing(config),
    log,
    now: overrides.now ?? (() => new Date()),
    async close() {
      await jobs.close();
      await connection.close();
    },
  };
}
