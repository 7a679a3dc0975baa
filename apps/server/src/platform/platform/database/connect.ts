import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Config } from '../config';
import { StartupError } from '../StartupError';
import { lockDataFolder } from './lock';
import type { Connection } from './types';

async function connectOnDisk(dataDir: string): Promise<Connection> {
  const { connectEmbedded } = await import('./embedded');
  const folder = join(dataDir, 'database');
  if (!existsSync(folder)) {
    // Made aside and then moved, so that stopping the first start leaves no half-made database.
    const fresh = `${folder}.new`;
    rmSync(fresh, { recursive: true, force: true });
    await (await connectEmbedded({ dataDir: fresh })).close();
    renameSync(fresh, folder);
  }
  return connectEmbedded({ dataDir: folder });
}

/** PostgreSQL when `DATABASE_URL` is set, else PGlite in the data folder. */
export async function connect(config: Config, log: Logger): Promise<Connection> {
  try {
    mkdirSync(config.dataDir, { recursive: true });
  } catch (error) {
    throw new StartupError(
      `Cannot make the data folder: ${(error as Error).message}. Check DATA_DIR.`,
    );
  }
  if (config.databaseUrl) {
    const { connectPostgres } = await import('./postgres');
    return connectPostgres(config.databaseUrl, log, config.databaseConnections, config.roles);
  }
  const unlock = await lockDataFolder(config.dataDir);
  const connection = await connectOnDisk(config.dataDir);
  return { ...connection, close: () => connection.close().finally(unlock) };
}
