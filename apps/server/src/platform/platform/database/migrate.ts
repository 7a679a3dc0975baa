import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../packageRoot';
import { StartupError } from '../StartupError';
import type { Connection, SqlClient } from './types';

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

const SCHEMA_LOCK_ID = 7_420_001;

/** Makes whoever else would change the schema wait until this transaction ends. */
export async function lockSchema(client: SqlClient): Promise<void> {
  await client.query('select pg_advisory_xact_lock($1)', [SCHEMA_LOCK_ID]);
}

export function readMigrations(): Migration[] {
  const folder = join(packageRoot, 'migrations');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => {
      // A checkout on Windows may turn the line ends, which must not count as an edit.
      const sql = readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

/** Applies what is missing, all or nothing. Processes that start together take turns. */
export async function migrate(
  connection: Connection,
  migrations = readMigrations(),
): Promise<void> {
  await connection.script(async (client) => {
    await lockSchema(client);
    await client.query(`create table if not exists migrations (
      name text primary key, checksum text not null, applied_at timestamptz not null default now())`);
    const { rows } = await client.query('select name, checksum from migrations');
    const applied = rows as Omit<Migration, 'sql'>[];
    for (const { name, checksum } of applied) {
      const known = migrations.find((migration) => migration.name === name);
      if (!known) {
        throw new StartupError(
          `This database was made by a newer Houselights (it has migration ${name}). Upgrade, or restore a backup.`,
        );
      }
      if (known.checksum !== checksum) {
        throw new StartupError(
          `Migration ${name} was edited after it was applied. Restore the file, and put the change in a new migration.`,
        );
      }
    }
    for (const { name, sql, checksum } of migrations) {
      if (applied.some((migration) => migration.name === name)) continue;
      await client.query(sql);
      await client.query('insert into migrations (name, checksum) values ($1, $2)', [
        name,
        checksum,
      ]);
    }
  });
}
