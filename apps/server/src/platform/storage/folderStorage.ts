import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { checkedKey, isKey, offsets, type MediaStorage } from './MediaStorage';

/** Four times the default: each read is a trip to the thread pool, and a segment is hundreds of kilobytes. */
const READ_BYTES = 256 * 1024;
const MISSING = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'];

function ifMissing(error: NodeJS.ErrnoException): null {
  if (MISSING.includes(error.code ?? '')) return null;
  throw error;
}

export function createFolderStorage(root: string): MediaStorage {
  const pathOf = (key: string): string => join(root, checkedKey(key));

  async function* keysUnder(prefix: string): AsyncGenerator<string> {
    const entries = await readdir(join(root, prefix), { withFileTypes: true }).catch(ifMissing);
    for (const entry of entries ?? []) {
      const key = prefix + entry.name;
      if (isKey(key)) yield* entry.isDirectory() ? keysUnder(`${key}/`) : [key];
    }
  }

  return {
    async put(key, body) {
      const path = pathOf(key);
      const partial = join(dirname(path), `.${randomUUID()}`);
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(partial, body);
        await rename(partial, path);
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
    },

    async open(key, range) {
      if (!isKey(key)) return null;
      const file = await open(pathOf(key)).catch(ifMissing);
      if (!file) return null;
      const stats = await file.stat();
      const { size } = stats;
      const { start, end } = offsets(range ?? { start: 0 }, size);
      if (!stats.isFile() || (range && start > end)) {
        await file.close();
        return stats.isFile() ? { size, start, end, body: null } : null;
      }
      return {
        size,
        start,
        end,
        body: file.createReadStream({ start, end: Math.max(0, end), highWaterMark: READ_BYTES }),
      };
    },

    remove: async (prefix) => rm(pathOf(prefix), { recursive: true, force: true }),
    keys: () => keysUnder(''),
  };
}
