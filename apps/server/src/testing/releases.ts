/** Opens what a release wrote. See `apps/server/releases/README.md`. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { restore } from '../app/backup';
import { keepSecret, packageRoot, readConfig, type Connection } from '../platform/platform';
import { openEmptyDatabase } from './database';
import { startTestSite, type TestSite } from './site';

export const RELEASES_FOLDER = join(packageRoot, 'releases');
export const BACKUP_PASSPHRASE = 'a frozen passphrase';
export const FILES = {
  facts: 'facts.json',
  database: 'database.sql.gz',
  dataFolder: 'data.tar.gz',
  backup: 'backup.tar.gz',
} as const;

export interface Release {
  name: string;
  facts: { frozenAt: string };
}

const fileOf = (name: string, file: string): string => join(RELEASES_FOLDER, name, file);
const unzipped = (name: string, file: string): Buffer =>
  gunzipSync(readFileSync(fileOf(name, file)));

export function readReleases(): Release[] {
  return readdirSync(RELEASES_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({
      name,
      facts: JSON.parse(readFileSync(fileOf(name, FILES.facts), 'utf8')) as Release['facts'],
    }));
}

type Fill = (name: string, connection: Connection, dataDir: string) => Promise<void>;

/** The database and the data folder, as the release left them when it was stopped. */
export const asItWasLeft: Fill = async (name, connection, dataDir) => {
  execFileSync('tar', ['-xzf', fileOf(name, FILES.dataFolder), '-C', dataDir]);
  // The dump empties the search path, which would last on PGlite's one connection.
  await connection.script((client) =>
    client.query(`${String(unzipped(name, FILES.database))}; reset all`),
  );
};

export const fromItsBackup: Fill = async (name, connection, dataDir) => {
  const file = join(dataDir, 'backup.tar');
  writeFileSync(file, unzipped(name, FILES.backup));
  await restore(
    { config: readConfig({ DATA_DIR: dataDir }), connection },
    { file, passphrase: BACKUP_PASSPHRASE },
    ({ APP_SECRET }) => keepSecret(dataDir, APP_SECRET),
  );
  rmSync(file);
};

/** Today's server on a release's data, an hour after it was frozen. */
export async function openRelease({ name, facts }: Release, fill: Fill): Promise<TestSite> {
  const dataDir = mkdtempSync(join(tmpdir(), 'houselights-test-'));
  const connection = await openEmptyDatabase();
  const nowMs = Date.parse(facts.frozenAt) + 3_600_000;
  try {
    await fill(name, connection, dataDir);
    // pg-boss goes by the database's clock, which cannot be set.
    await connection.query(
      `update pgboss.job set start_after = start_after + (now() - $1::timestamptz)`,
      [new Date(nowMs).toISOString()],
    );
  } catch (error) {
    await connection.close();
    rmSync(dataDir, { recursive: true });
    throw error;
  }
  return startTestSite({}, { dataDir, connection, nowMs });
}
