import type { SQL } from 'drizzle-orm';
import type { Db, Tx } from './types';
import type { Driver } from './waves';

/** The rows of a hand-written query. Cast counts to `int`: the two drivers read `bigint` differently. */
export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}

/** The driver's client under a transaction. */
export function driverOf(tx: Tx): Driver {
  return (tx as unknown as { session: { client: Driver } }).session.client;
}

/** The same transaction, whose queries go to another client. */
export function withDriver(tx: Tx, client: Driver): Tx {
  const session = Object.assign(Object.create(tx._.session) as object, { client });
  return Object.assign(Object.create(tx) as Tx, { session, _: { ...tx._, session } });
}

/** The name of the constraint that a statement broke, if that is why it failed. */
export function brokenConstraint(error: unknown): string | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  if ('constraint' in error && typeof error.constraint === 'string') return error.constraint;
  return 'cause' in error ? brokenConstraint(error.cause) : undefined;
}
