import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { PRODUCTION_DATA } from '../../demo/demo';
import {
  createJobRunner,
  createLog,
  migrate,
  readMigrations,
  StartupError,
  type SqlClient,
} from '../../platform/platform';
import { openStorage } from '../../platform/storage';
import { damaged, readArchive, verifyArchive } from './archive';
import { ENTRY, FORMAT, type BackupRequest, type Header, type SiteData } from './format';
import { unsealKeys, type Keys } from './keys';
import { beginLoading, hasTable, select } from './tables';

const NEWER =
  'This backup was made by a newer or a different Houselights. Restore it with that one.';

async function readHeader(file: string): Promise<Header> {
  for await (const { name, body } of readArchive(file)) {
    if (name !== ENTRY.header) break;
    const header = (await json(body).catch(() => null)) as Header | null;
    if (!header) break;
    if (header.format !== FORMAT) throw new StartupError(NEWER);
    return header;
  }
  throw damaged();
}

async function requireEmpty(client: SqlClient): Promise<void> {
  if (
    (await hasTable(client, 'users')) &&
    (await select(client, 'select from users limit 1')).length > 0
  ) {
    throw new StartupError(
      'This site has accounts already, and a restore never overwrites a site. Give it a new database or data folder.',
    );
  }
}

/** Gives the database the schema that the backup's had. */
async function prepare({ config, connection }: SiteData, header: Header): Promise<void> {
  const known = readMigrations();
  const then = known.filter((one) =>
    header.migrations.some(({ name, checksum }) => name === one.name && checksum === one.checksum),
  );
  if (then.length < header.migrations.length) throw new StartupError(NEWER);
  await migrate(connection, then).catch((error: unknown) => {
    if (!(error instanceof StartupError)) throw error;
    throw new StartupError(
      'This database was set up by a later version than the backup’s. Give it a new database or data folder.',
    );
  });
  const jobs = createJobRunner(connection, createLog(config), config.workerTimeoutS);
  await jobs.open();
  await jobs.close();
}

/**
 * Fills an empty site. Its rows commit last, after `onKeys` has put the keys in place, so a restore
 * that fails can simply be run again. The next start applies any newer migrations.
 */
export async function restore(
  site: SiteData,
  { file, passphrase }: BackupRequest,
  onKeys: (keys: Keys) => void,
): Promise<string> {
  const { config, connection } = site;
  const header = await readHeader(file);
  const keys = await unsealKeys(header.keys, passphrase);
  if (header.mode === 'production' && config.mode === 'demo')
    throw new StartupError(PRODUCTION_DATA);
  await requireEmpty(connection);
  await verifyArchive(file);
  await prepare(site, header);
  const storage = await openStorage(config);
  const endsDemo = header.mode !== config.mode;
  const chain = join(config.dataDir, ENTRY.chain);
  let [rows, files] = [0, 0];
  await connection.script(async (client) => {
    await client.query('lock table users');
    await requireEmpty(client);
    const loader = await beginLoading(client, header);
    for await (const { name, body } of readArchive(file)) {
      if (name.startsWith(ENTRY.rows)) {
        rows += await loader.load(dirname(name).slice(ENTRY.rows.length), await text(body));
      } else if (name.startsWith(ENTRY.media)) {
        await storage.put(name.slice(ENTRY.media.length), body);
        files += 1;
      } else if (name === ENTRY.chain && !endsDemo) {
        await mkdir(dirname(chain), { recursive: true });
        await writeFile(chain, body);
      } else await text(body);
    }
    await loader.finish();
    onKeys(endsDemo ? { APP_SECRET: keys.APP_SECRET, OLD_APP_SECRET: keys.OLD_APP_SECRET } : keys);
  });
  return [
    `Restored ${rows} rows and ${files} media files, as of ${header.madeAt}.`,
    ...(endsDemo
      ? [
          'It was a demo: the first start locks the demo’s accounts and writes off all its money. Run create-admin.',
        ]
      : []),
  ].join('\n');
}
