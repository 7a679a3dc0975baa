import { resolve } from 'node:path';
import { root, run } from './setup/children.mjs';
import { ensurePackages } from './setup/packages.mjs';

await ensurePackages();
const main = resolve(root, 'apps/server/src/cli/main.ts');
const tsx = ['--import', new URL('../node_modules/tsx/dist/loader.mjs', import.meta.url).href];
// Files are named from where the command was typed, but the data folder is that of `npm start`.
process.exit(
  await run('node', [...tsx, '--conditions=@houselights/source', main, ...process.argv.slice(2)], {
    cwd: process.env.INIT_CWD ?? process.cwd(),
    env: { DATA_DIR: resolve(root, process.env.DATA_DIR || '.data') },
  }),
);
