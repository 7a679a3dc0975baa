import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { StartupError } from '../StartupError';

export class FolderInUse extends StartupError {}

/** BSD's flag for opening a file with an exclusive lock, which Node does not name. */
const O_EXLOCK = 0x20;

async function hold(folder: string): Promise<() => void> {
  if (process.platform !== 'linux' && process.platform !== 'win32') {
    const flags = constants.O_CREAT | constants.O_RDWR | constants.O_NONBLOCK | O_EXLOCK;
    const file = openSync(join(folder, 'lock'), flags);
    return () => closeSync(file);
  }
  const name = `houselights-${createHash('sha256').update(folder).digest('hex').slice(0, 32)}`;
  const server = createServer((socket) => socket.destroy()).unref();
  server.listen(process.platform === 'linux' ? `\0${name}` : `\\\\.\\pipe\\${name}`);
  await once(server, 'listening');
  return () => void server.close();
}

/**
 * Claims a data folder for this process: a second PGlite on it would corrupt it silently.
 * The operating system holds the claim, so a crash releases it and leaves nothing stale.
 */
export async function lockDataFolder(dataDir: string): Promise<() => void> {
  try {
    return await hold(realpathSync(dataDir));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EAGAIN') throw error;
    throw new FolderInUse(
      `Houselights is already running on the data folder ${dataDir}. Stop that one, or set DATA_DIR to another folder.`,
    );
  }
}
