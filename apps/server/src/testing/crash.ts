import type { Logger } from 'drizzle-orm';
import type { Db } from '../platform/platform';

interface Session {
  logger: Logger;
  options: { logger?: Logger };
}

/** Calls `before` ahead of each statement, in transactions too, until the returned function is called. */
export function watchStatements(db: Db, before: (statement: string) => void): () => void {
  const { session } = db as unknown as { session: Session };
  const { logger } = session;
  session.logger = session.options.logger = { logQuery: before };
  return () => void (session.logger = session.options.logger = logger);
}

/**
 * Runs `work` as a process would that died after so many statements: no later one reaches the
 * database, and an open transaction is rolled back. Gives false if it finished before that.
 */
export async function dieAfter(
  db: Db,
  statements: number,
  work: () => Promise<unknown>,
): Promise<boolean> {
  let left = statements;
  const stop = watchStatements(db, (statement) => {
    if (statement === 'begin' || statement === 'rollback' || left-- > 0) return;
    throw new Error('The process has died.');
  });
  try {
    await work();
  } catch (error) {
    if (left >= 0) throw error;
  } finally {
    stop();
  }
  return left < 0;
}
