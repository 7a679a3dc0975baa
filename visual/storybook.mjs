import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { preview } from 'vite';

/** Builds a checkout's Storybook into its `storybook-static`. */
export function buildStorybook(checkout) {
  const bin = join(checkout, 'node_modules', 'storybook', 'bin', 'index.cjs');
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, 'build', '--quiet'], {
    cwd: checkout,
    encoding: 'utf8',
    env: { ...process.env, STORYBOOK_DISABLE_TELEMETRY: '1' },
  });
  if (status !== 0) throw new Error(`Storybook did not build:\n${stdout}${stderr}`);
  return join(checkout, 'storybook-static');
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
