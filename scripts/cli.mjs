import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { root, run } from './setup/children.mjs';
import { ensurePackages } from './setup/packages.mjs';

await ensurePackages();
const main = resolve(root, 'apps/server/src/app/cli/main.ts');
const tsx = ['--import', new URL('../node_modules/tsx/dist/loader.mjs', import.meta.url).href];
const cwd = process.env.INIT_CWD ?? process.cwd();
const hasSettings =
  existsSync(resolve(cwd, 'houselights.env')) ||
  process.argv.some((word) => /^--settings\b/.test(word));
// Files are named from where the command was typed, but the data folder is that of `npm start`,
// unless there is a settings file to say otherwise.
process.exit(
  await run('node', [...tsx, '--conditions=@houselights/source', main, ...process.argv.slice(2)], {
    cwd,
    env: hasSettings ? {} : { DATA_DIR: resolve(root, process.env.DATA_DIR || '.data') },
  }),
);
