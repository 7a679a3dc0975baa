import type { SQL } from 'drizzle-orm';
import type { Db, SqlClient, Tx } from './types';

/** The rows of a hand-written query. Cast counts to `int`: the two drivers read `bigint` differently. */
export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}

/** The driver's client under a transaction, for libraries that bring their own SQL. */
export function clientOf(tx: Tx): SqlClient {
  return (tx as unknown as { session: { client: SqlClient } }).session.client;
}

/** The name of the constraint that a statement broke, if that is why it failed. */
export function brokenConstraint(error: unknown): string | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  if ('constraint' in error && typeof error.constraint === 'string') return error.constraint;
  return 'cause' in error ? brokenConstraint(error.cause) : undefined;
}
