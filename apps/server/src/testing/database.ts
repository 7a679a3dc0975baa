import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { pino } from 'pino';
import { migrate, readMigrations } from '../platform/platform/database/migrate';
import { connectPostgres } from '../platform/platform/database/postgres';
import type { Connection } from '../platform/platform/database/types';
import { packageRoot } from '../platform/platform';

/** Making a PGlite database takes seconds; loading a migrated one takes a fraction of that. */
async function embeddedFromTemplate(): Promise<Connection> {
  const { connectEmbedded } = await import('../platform/platform/database/embedded');
  const version = createHash('sha256').update(JSON.stringify(readMigrations())).digest('hex');
  const folder = join(packageRoot, '../../node_modules/.cache/test-databases');
  const template = join(folder, `${version}.tar`);
  if (existsSync(template))
    return connectEmbedded({ loadDataDir: new Blob([readFileSync(template)]) });
  const connection = await connectEmbedded({});
  await migrate(connection);
  const dump = await connection.pglite.dumpDataDir('none');
  const partial = `${template}.${randomUUID()}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(partial, Buffer.from(await dump.arrayBuffer()));
  renameSync(partial, template);
  return connection;
}

export async function onServer(serverUrl: string, statement: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function postgresDatabase(serverUrl: string): Promise<Connection> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onServer(serverUrl, `create database ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  const connection = await connectPostgres(url, pino({ level: 'silent' }));
  const drop = (): Promise<void> => onServer(serverUrl, `drop database ${name} with (force)`);
  return { ...connection, close: () => connection.close().then(drop) };
}

/** A database of its own: on the PostgreSQL server in `TEST_DATABASE_URL`, else PGlite in memory. */
export function openTestDatabase(): Promise<Connection> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  return serverUrl ? postgresDatabase(serverUrl) : embeddedFromTemplate();
}

/** The same with no migration applied, for data that brings its own schema. */
export async function openEmptyDatabase(): Promise<Connection> {
  if (process.env.TEST_DATABASE_URL) return openTestDatabase();
  return (await import('../platform/platform/database/embedded')).connectEmbedded({});
}
