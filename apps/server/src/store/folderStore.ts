import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ByteRange, MediaStore } from './MediaStore';

/** No part starts with a dot, so a key can neither leave the folder nor name a half-written file. */
const KEY = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;
const MISSING = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'];

function offsets(range: ByteRange, size: number): { start: number; end: number } {
  return 'last' in range
    ? { start: Math.max(0, size - range.last), end: size - 1 }
    : { start: range.start, end: Math.min(range.end ?? size, size - 1) };
}

export function createFolderStore(root: string): MediaStore {
  function pathOf(key: string): string {
    if (!KEY.test(key)) throw new Error(`"${key}" is not a media key.`);
    return join(root, key);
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
      if (!KEY.test(key)) return null;
      const file = await open(pathOf(key)).catch((error: NodeJS.ErrnoException) => {
        if (MISSING.includes(error.code ?? '')) return null;
        throw error;
      });
      if (!file) return null;
      const stats = await file.stat();
      const { size } = stats;
      const { start, end } = offsets(range ?? { start: 0 }, size);
      if (!stats.isFile() || (range && start > end)) {
        await file.close();
        return stats.isFile() ? { size, start, end, body: null } : null;
      }
      return { size, start, end, body: file.createReadStream(range && { start, end }) };
    },

    remove: async (prefix) => rm(pathOf(prefix), { recursive: true, force: true }),
  };
}
