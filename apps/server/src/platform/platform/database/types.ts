import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { Share } from './shares';

/** For reading: the database, or a transaction on it. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** For writing. On PGlite, using the outer `db` inside a transaction waits for ever. */
export type Tx = Parameters<Parameters<Db['transaction']>[0]>[0];

export interface SqlClient {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

export interface Listener {
  onNotice(payload: string): void;
  /** The connection was lost and is back, so notices may have been missed. */
  onGap(): void;
}

export interface Connection extends SqlClient {
  db: Db;
  /** A `db` whose queries all count to one share. PGlite has one connection, and so no shares. */
  dbFor?(share: Share): Db;
  embedded: boolean;
  /** Runs `work` in one transaction, with a client that takes scripts of several statements. */
  script<T>(work: (client: SqlClient) => Promise<T>): Promise<T>;
  /** Hears a channel until the connection is closed. */
  listen(channel: string, listener: Listener): Promise<void>;
  close(): Promise<void>;
}
