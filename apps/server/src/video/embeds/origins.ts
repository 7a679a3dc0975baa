import type { Db, Tx } from '../../platform/platform';
import { embedOrigins } from './tables';

/** The websites that may frame an embed, as `frame-ancestors` takes them. */
export async function allowedOrigins(db: Db): Promise<string[]> {
  const rows = await db.select().from(embedOrigins).orderBy(embedOrigins.position);
  return rows.map(({ origin }) => origin);
}

export const isEmbeddingOn = async (db: Db): Promise<boolean> =>
  (await db.$count(embedOrigins)) > 0;

export async function setOrigins(tx: Tx, origins: string[]): Promise<void> {
  await tx.delete(embedOrigins);
  if (origins.length > 0)
    await tx.insert(embedOrigins).values(origins.map((origin, position) => ({ origin, position })));
}
