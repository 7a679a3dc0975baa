/** Writes a new folder in `apps/server/releases`, whose README says how to run this. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { backUp } from '../app/backup';
import { readMigrations } from '../platform/platform';
import { BACKUP_PASSPHRASE, FILES, RELEASES_FOLDER } from './releases';
import { actOutRelease } from './releaseStory';
import { startTestSite } from './site';

const [name, serverUrl] = [process.argv[2], process.env.TEST_DATABASE_URL];
if (!name || !serverUrl) throw new Error('Name the release, and set TEST_DATABASE_URL.');
const folder = join(RELEASES_FOLDER, name);
if (existsSync(folder)) throw new Error(`${folder} is there already, and is never rewritten.`);

const site = await startTestSite({ RTMP_PORT: '0', MIN_SHOW_MINUTES: '0' });
try {
  const { config, connection } = site.platform;
  const facts = {
    ...(await actOutRelease(site)),
    frozenAt: new Date().toISOString(),
    migrations: Object.fromEntries(readMigrations().map((one) => [one.name, one.checksum])),
  };
  await site.chain.close();

  const file = join(config.dataDir, 'backup.tar');
  await backUp({ config, connection }, { file, passphrase: BACKUP_PASSPHRASE });
  const backup = readFileSync(file);
  rmSync(file);

  const { rows } = await connection.query('select current_database() as pathname');
  const url = Object.assign(new URL(serverUrl), rows[0]).href;
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-privileges', url]);
  // Only psql understands these two lines.
  const sql = String(dump).replace(/^\\(un)?restrict .*$/gm, '');

  const dataFolder = execFileSync('tar', [
    ...['-cf', '-', '--owner=0', '--group=0', '--exclude=./chain/port'],
    ...['-C', config.dataDir, '.'],
  ]);

  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, FILES.facts), `${JSON.stringify(facts, null, 2)}\n`);
  writeFileSync(join(folder, FILES.database), gzipSync(sql));
  writeFileSync(join(folder, FILES.dataFolder), gzipSync(dataFolder));
  writeFileSync(join(folder, FILES.backup), gzipSync(backup));
} finally {
  await site.close();
}
