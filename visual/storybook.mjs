import { spawnSync } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { readCsf } from 'storybook/internal/csf-tools';
import { preview } from 'vite';
import { matches } from './stories.mjs';

/** The files that hold a matching story, as `.storybook/main.ts` names files. */
async function filesMatching(checkout, filters) {
  const found = [];
  for (const folder of ['packages/ui/src', 'visual']) {
    for (const name of await readdir(join(checkout, folder), { recursive: true })) {
      if (!name.endsWith('.stories.tsx')) continue;
      const importPath = `./${folder}/${name}`;
      const csf = await readCsf(join(checkout, importPath), { makeTitle: (title) => title });
      const { meta, stories } = csf.parse();
      const match = ({ id }) => matches({ id, title: meta.title, importPath }, filters);
      if (stories.some(match)) found.push(join('..', importPath));
    }
  }
  if (found.length === 0) throw new Error(`No story matches ${filters.join(' or ')}.`);
  return found;
}

/** Builds a checkout's Storybook. With filters it is only their stories, with no Docs pages, which is quicker. */
export async function buildStorybook(checkout, folder, filters = []) {
  const some = filters.length > 0 && (await filesMatching(checkout, filters));
  const args = ['build', '--quiet', '--output-dir', folder, ...(some ? ['--test'] : [])];
  const bin = join(checkout, 'node_modules', 'storybook', 'bin', 'index.cjs');
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
    cwd: checkout,
    encoding: 'utf8',
    env: {
      ...process.env,
      STORYBOOK_DISABLE_TELEMETRY: '1',
      ...(some && { STORY_FILES: some.join(delimiter) }),
    },
  });
  if (status !== 0) throw new Error(`Storybook did not build:\n${stdout}${stderr}`);
  return folder;
}

/** Serves a built Storybook on a free loopback port. */
export async function serveStorybook(folder) {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return {
    url: `http://127.0.0.1:${server.httpServer.address().port}`,
    close: () => server.close(),
  };
}
