import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/setup/freePort.mjs';

export const SERVER_MAIN = new URL('../../apps/server/bin.cjs', import.meta.url).pathname;

/** Waits until the server is ready, and gives the way to end it. */
async function serve(env: Record<string, string>) {
  const server = spawn(process.execPath, [SERVER_MAIN, 'start'], {
    env,
    stdio: ['ignore', 'pipe', 2],
  });
  const exited = once(server, 'exit');
  let output = '';
  server.stdout.on('data', (text) => {
    if (output.includes('is running at')) process.stderr.write(text);
    output += text;
  });
  await Promise.race([
    expect.poll(() => output, { timeout: 300_000 }).toContain('is running at'),
    exited.then(() => Promise.reject(new Error(`The server did not start.\n${output}`))),
  ]);
  return async () => {
    server.kill('SIGTERM');
    await exited;
  };
}

/** Starts the built server on a data folder and ports of its own. */
export async function startSite(settings: Record<string, string> = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'houselights-e2e-'));
  const env = {
    PATH: process.env.PATH,
    DATA_DIR: dataDir,
    PORT: String(await freePort()),
    RTMP_PORT: String(await freePort()),
    DEMO_CLIPS: 'few',
    ...settings,
  };
  let end = await serve(env);
  return {
    url: `http://localhost:${env.PORT}`,
    env,
    /** Stops the server, waits for `meanwhile`, and starts it again on the same data. */
    async restart(meanwhile: () => Promise<unknown>) {
      await end();
      await meanwhile();
      end = await serve(env);
    },
    async stop() {
      await end();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
