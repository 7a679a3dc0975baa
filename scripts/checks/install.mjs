// Proves that both ways of installing give a `houselights` command that runs the site outside the checkout.
import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../setup/children.mjs';
import { freePort } from '../setup/freePort.mjs';
import { launch, runTest, step, succeeded, whenReady } from './production/processes.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'houselights-install-'));
// Nothing of the checkout may be within reach, as it is under `npm test`.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
const outside = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|INIT_CWD$)/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  succeeded(
    launch(`${command} ${args[0]}`, command, args, {
      cwd,
      env: { ...outside, PATH, npm_config_prefer_offline: 'true' },
    }),
  );

/** A repository of the files as they are now, committed or not. */
async function repository() {
  const folder = join(scratch, 'repository');
  const files = (
    await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  ).split('\0');
  for (const file of files.filter((name) => name && existsSync(join(root, name))))
    cpSync(join(root, file), join(folder, file));
  await run(folder, 'git', 'init', '--quiet');
  await run(folder, 'git', 'add', '--all');
  await run(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.test',
    'commit',
    '--quiet',
    '--no-gpg-sign',
    '--no-verify',
    '--message=Now',
  );
  return `git+${pathToFileURL(folder)}`;
}

async function tarball() {
  await run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

async function install(name, source) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await run(cwd, 'npm', 'install', '--no-audit', '--no-fund', source);
  return cwd;
}

async function runSite(cwd) {
  const PORT = await freePort();
  const url = `http://127.0.0.1:${PORT}`;
  // The two share a data folder, so that the demo is made once.
  const env = {
    PATH,
    PORT,
    RTMP_PORT: await freePort(),
    DEMO_CLIPS: 'few',
    DATA_DIR: join(scratch, 'data'),
  };
  const houselights = (...args) =>
    launch(`houselights ${args[0]}`, join(cwd, 'node_modules/.bin/houselights'), args, {
      cwd,
      env,
    });
  const site = await whenReady(houselights('start'), url);
  const page = await (await fetch(`${url}/mara-quill`)).text();
  assert.match(page, /<h1[^>]*>Mara Quill/);
  for (const file of [/\/assets\/[^"]+\.js/, /\/media\/images\/[^"]+?\.webp/])
    assert.equal((await fetch(url + page.match(file)[0])).status, 200);
  assert.match(await succeeded(houselights('reconcile')), /Ledger and chain agree/);
  assert.equal(await site.stop(), 0);
}

await runTest(
  async () => {
    const installed = await Promise.all([
      step('the tarball installs', async () => install('from-tarball', await tarball())),
      step('a git address installs', async () => install('from-git', await repository())),
    ]);
    for (const cwd of installed) await step(`the site runs in ${cwd}`, () => runSite(cwd));
  },
  () => rmSync(scratch, { recursive: true, force: true }),
);
