import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/setup/freePort.mjs';

export const SERVER_MAIN = new URL('../../apps/server/dist/main.js', import.meta.url).pathname;

/** Starts the built server on a data folder and ports of its own, and waits until it is ready. */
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
  const url = `http://localhost:${env.PORT}`;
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
  async function stop() {
    server.kill('SIGTERM');
    await exited;
    rmSync(dataDir, { recursive: true, force: true });
  }
  return { url, env, stop };
}
