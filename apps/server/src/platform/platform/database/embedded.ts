import { PGlite, type PGliteOptions, type Transaction } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { drizzle } from 'drizzle-orm/pglite';
import type { Connection, Db, SqlClient } from './types';

/** PGlite takes several statements only without values, and only through `exec`. */
function scriptClient(target: PGlite | Transaction): SqlClient {
  return {
    async query(text, values) {
      if (values?.length) return target.query(text, values);
      return { rows: (await target.exec(text)).flatMap((result) => result.rows) };
    },
  };
}

export async function connectEmbedded(
  options: PGliteOptions,
): Promise<Connection & { pglite: PGlite }> {
  const pglite = await PGlite.create({ ...options, extensions: { pg_trgm } });
  return {
    pglite,
    embedded: true,
    db: drizzle(pglite, { casing: 'snake_case' }) as unknown as Db,
    // A script that fails between its own BEGIN and COMMIT would leave the one connection stuck
    // in an aborted transaction; inside ours, it is rolled back.
    query: (text, values) =>
      values?.length
        ? pglite.query(text, values)
        : pglite.transaction((tx) => scriptClient(tx).query(text)),
    script: (work) => pglite.transaction((tx) => work(scriptClient(tx))),
    listen: async (channel, { onNotice }) => void (await pglite.listen(channel, onNotice)),
    close: () => pglite.close(),
  };
}
