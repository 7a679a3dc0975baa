// A site's data is made once and copied for each benchmark, because seeding takes longer than measuring.
import { createHash, randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import pg from 'pg';

const { DATABASE_URL, BENCH_DIR } = process.env;
let folder = BENCH_DIR && resolve(BENCH_DIR);

export const hasPostgres = Boolean(DATABASE_URL);

async function administer(statement) {
  if (!hasPostgres) return;
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

function dataNamed(name) {
  folder ??= mkdtempSync(join(tmpdir(), 'houselights-bench-'));
  const dataDir = join(folder, name);
  const database = `houselights_bench_${createHash('sha256').update(dataDir).digest('hex').slice(0, 12)}`;
  const databaseUrl = hasPostgres
    ? Object.assign(new URL(DATABASE_URL), { pathname: database }).href
    : undefined;
  return { dataDir, database, databaseUrl };
}

export async function discard({ dataDir, database }) {
  await administer(`drop database if exists ${database} with (force)`);
  rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
}

/** A data folder and a database like the original's, or empty ones. */
export async function copyOf(original, name = randomUUID()) {
  const copy = dataNamed(name);
  await discard(copy);
  mkdirSync(copy.dataDir, { recursive: true });
  if (original) cpSync(original.dataDir, copy.dataDir, { recursive: true });
  await administer(
    `create database ${copy.database} ${original ? `template ${original.database}` : ''}`,
  );
  return copy;
}

/** Data that `fill` has worked on: once a run, or once for as long as BENCH_DIR is kept. */
export async function prepared(name, original, fill) {
  const data = dataNamed(name);
  const mark = join(data.dataDir, 'prepared');
  if (existsSync(mark)) return data;
  await copyOf(original, name);
  rmSync(mark, { force: true });
  await fill(data);
  writeFileSync(mark, '');
  return data;
}

export async function discardCopies() {
  if (BENCH_DIR || !folder) return;
  for (const name of readdirSync(folder)) await discard(dataNamed(name));
  rmSync(folder, { recursive: true });
}
