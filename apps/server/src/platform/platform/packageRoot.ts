import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'migrations'))) return folder;
  if (dirname(folder) === folder) throw new Error('The migrations folder is missing.');
  return findRoot(dirname(folder));
}

/** The server's own folder, the same whether it runs from source or from its bundle. */
export const packageRoot = findRoot(dirname(fileURLToPath(import.meta.url)));
