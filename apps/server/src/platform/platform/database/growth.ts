/**
 * A statement that was planned while its table was tiny reads the whole table, and keeps that plan
 * until the table is next analysed. In a site's first rush, that is thousands of rows later.
 */
import { sql } from 'drizzle-orm';
import { rowsOf } from './raw';
import type { Db } from './types';

const LOOK_EVERY = 50;
/** A table of more pages than this is read by its indexes already. */
const SMALL_PAGES = 20;

async function analyseOutgrown(db: Db): Promise<void> {
  const outgrown = await rowsOf<{ name: string }>(
    db,
    sql`select relname as name from pg_class
      where relnamespace = current_schema()::regnamespace and relkind = 'r'
        and reltuples >= 0 and relpages < ${SMALL_PAGES}
        and pg_relation_size(oid) > 2 * greatest(relpages, 1) * current_setting('block_size')::int`,
  );
  for (const { name } of outgrown)
    await db.execute(sql`analyze (skip_locked) ${sql.identifier(name)}`);
}

/** Gives what to call before each piece of work that a crowd brings, outside any transaction. */
export function watchGrowth(db: Db): () => Promise<void> {
  let count = 0;
  return async () => {
    if (++count % LOOK_EVERY === 0) await analyseOutgrown(db);
  };
}
