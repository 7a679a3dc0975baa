// npm runs this before it packs the project or installs it from git, and after an install in the checkout.
import { realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from './setup/build.mjs';
import { root } from './setup/children.mjs';
import { ensurePackages } from './setup/packages.mjs';

const { npm_command: command, INIT_CWD: calledFrom = root } = process.env;
const folder = (path) => join(realpathSync(path), sep);
const packs = ['pack', 'publish'].includes(command) || !folder(calledFrom).startsWith(folder(root));

// Someone who only installs the checkout's packages should not wait for a build.
if (packs) {
  await ensurePackages();
  await build('web', 'server');
}
