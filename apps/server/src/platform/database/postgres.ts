import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import type { Logger } from 'pino';
import { StartupError } from '../StartupError';
import type { Connection, Db } from './types';

export async function connectPostgres(url: string, log: Logger): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 30_000 });
  // Unheard, the error of a dropped connection would end the process. The pool opens a new one.
  pool.on('error', () => undefined);
  pool.on('connect', (client) =>
    client.on('error', (err) => log.warn({ err }, 'A database connection was lost')),
  );
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(
      `Cannot use the database at ${new URL(url).host}: ${message || code}. Check DATABASE_URL.`,
    );
  }
  return {
    embedded: false,
    db: drizzle(pool, { casing: 'snake_case' }) as unknown as Db,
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
    close: () => pool.end(),
  };
}
