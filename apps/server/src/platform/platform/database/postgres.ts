import { drizzle } from 'drizzle-orm/node-postgres';
import type pg from 'pg';
import type { Logger } from 'pino';
import { ROLES, type Role } from '../config';
import { StartupError } from '../StartupError';
import { keepListening } from './listener';
import { SturdyPool } from './pool';
import { createTurns, divide } from './shares';
import type { Connection, Db } from './types';

const dbOn = (pool: pg.Pool): Db => drizzle(pool, { casing: 'snake_case' }) as unknown as Db;

export async function connectPostgres(
  url: string,
  log: Logger,
  max = 10,
  roles: readonly Role[] = ROLES,
): Promise<Connection> {
  const pool = new SturdyPool(
    {
      connectionString: url,
      max,
      connectionTimeoutMillis: 30_000,
      pipeline: true,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    },
    createTurns(divide(max, roles)),
  );
  // Unheard, the error of a dropped connection would end the process. The pool opens a new one.
  pool.on('error', () => undefined);
  pool.on('connect', (client) =>
    client.on('error', (err) => log.warn({ err }, 'A database connection was lost')),
  );
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new StartupError(
      `Cannot use the database at ${new URL(url).host}: ${message || code}. Check DATABASE_URL.`,
    );
  }
  const listening: (() => Promise<void>)[] = [];
  return {
    embedded: false,
    db: dbOn(pool),
    dbFor: (share) => dbOn(pool.within(share)),
    query: (text, values) => pool.query(text, values),
    async script(work) {
      const client = await pool.connect();
      try {
        await client.query('begin');
        const result = await work(client);
        await client.query('commit');
        return result;
      } finally {
        // Closing the connection rolls back whatever was not committed.
        client.release(true);
      }
    },
    async listen(channel, listener) {
      listening.push(await keepListening(url, channel, listener, log));
    },
    async close() {
      for (const stop of listening) await stop();
      await pool.end();
    },
  };
}
