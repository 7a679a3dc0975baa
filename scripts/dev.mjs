// Vite serves the pages with hot reload, and passes calls to a server that restarts on a change.
import { join } from 'node:path';
import { finished, root, start, stopAll } from './setup/children.mjs';
import { freePort } from './setup/freePort.mjs';
import { ensurePackages } from './setup/packages.mjs';

await ensurePackages();
// This needs the packages, which a new checkout has only now.
const { ensureProgram } = await import('./setup/ensureProgram.mjs');
await ensureProgram('ffmpeg');

const port = process.env.PORT || '3000';
const apiPort = String(await freePort());
const watch = ['watch', '--clear-screen=false', '--conditions=@houselights/source'];
const children = [
  start('tsx', [...watch, 'apps/server/src/app/cli/main.ts', 'start'], {
    stdio: ['ignore', 1, 2],
    env: { PORT: apiPort, PUBLIC_URL: `http://localhost:${port}` },
  }),
  start('vite', ['--port', port, '--strictPort', '--clearScreen=false'], {
    cwd: join(root, 'apps/web'),
    stdio: ['ignore', 1, 2],
    env: { API_URL: `http://127.0.0.1:${apiPort}` },
  }),
].map(finished);

const code = await Promise.race(children);
stopAll();
await Promise.all(children);
process.exit(code);
