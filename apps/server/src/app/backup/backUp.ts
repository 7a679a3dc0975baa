import { createWriteStream, existsSync } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { forTheLog, outageOf, StartupError, type SqlClient } from '../../platform/platform';
import { openStorage, type MediaStorage } from '../../platform/storage';
import { writeArchive, type ArchiveWriter } from './archive';
import { ENTRY, FORMAT, type BackupRequest, type Header, type SiteData } from './format';
import { sealKeys } from './keys';
import { hasTable, readRows, readSchema, select } from './tables';

async function addDatabase(archive: ArchiveWriter, client: SqlClient, keys: string): Promise<void> {
  // One moment's view of every table, whatever the site writes meanwhile.
  await client.query('set transaction isolation level repeatable read, read only');
  await client.query(`set local datestyle = 'ISO, YMD'; set local extra_float_digits = 3`);
  const [ran] = await select<Pick<Header, 'mode'>>(client, 'select mode from site_mode');
  const schema = await readSchema(client);
  const header: Header = {
    format: FORMAT,
    madeAt: new Date().toISOString(),
    mode: ran?.mode ?? 'demo',
    keys,
    ...schema,
  };
  await archive.addText(ENTRY.header, JSON.stringify(header));
  for (const table of schema.tables) {
    let batch = 0;
    for await (const rows of readRows(client, table))
      await archive.addText(`${ENTRY.rows}${table.name}/${batch++}.json`, rows);
  }
}

async function addMedia(archive: ArchiveWriter, storage: MediaStorage): Promise<number> {
  let files = 0;
  for await (const key of storage.keys()) {
    const file = await storage.open(key);
    // Removed since it was listed.
    if (!file?.body) continue;
    await archive.add(ENTRY.media + key, file.size, file.body);
    files += 1;
  }
  return files;
}

/** The database goes first: a file or a block is always stored before a row names it. */
export async function backUp(
  { config, connection }: SiteData,
  { file, passphrase }: BackupRequest,
): Promise<string> {
  if (existsSync(file)) throw new StartupError(`${file} is there already. Name a new file.`);
  if (!(await hasTable(connection, 'site_mode'))) {
    throw new StartupError(
      'No site has run on this database, so there is nothing to back up. Check DATABASE_URL and DATA_DIR.',
    );
  }
  const [keys, storage] = [await sealKeys(config, passphrase), await openStorage(config)];
  const chain = join(config.dataDir, ENTRY.chain);
  const partial = `${file}.${crypto.randomUUID()}.partial`;
  let files = 0;
  try {
    await writeArchive(
      createWriteStream(partial, { mode: 0o600, flush: true }),
      async (archive) => {
        await connection.script((client) => addDatabase(archive, client, keys));
        if (config.mode === 'demo' && existsSync(chain))
          await archive.addText(ENTRY.chain, await readFile(chain, 'utf8'));
        files = await addMedia(archive, storage);
      },
    );
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    const outage = outageOf(error);
    const cause =
      (outage && forTheLog(outage)) ??
      ('syscall' in (error as Error) && (error as Error).message.replace(partial, file));
    throw cause ? new StartupError(`No backup was made. ${cause}`) : error;
  }
  const keyless = config.env.CHAIN_RPC_URL && !config.env.WALLET_MNEMONIC;
  return [
    `Wrote ${file}: the database, ${files} media files and the keys. Keep the passphrase apart from it.`,
    ...(keyless
      ? [
          'WALLET_MNEMONIC is not set here, so the backup lacks it. Run this with the worker’s settings to include it.',
        ]
      : []),
  ].join('\n');
}
