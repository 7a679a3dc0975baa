/** Runs MediaMTX for as long as the parent process lives, even if the parent is killed outright. */
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const [program, configuration] = process.argv.slice(2);
const cwd = mkdtempSync(join(tmpdir(), 'houselights-mediamtx-'));
writeFileSync(join(cwd, 'mediamtx.yml'), configuration);
const mediamtx = spawn(program, ['mediamtx.yml'], { cwd, stdio: ['ignore', 'inherit', 'inherit'] });
const stop = () => mediamtx.kill('SIGKILL');

mediamtx.on('error', (error) => process.stdout.write(`${error.message}\n`));
mediamtx.on('close', () => {
  rmSync(cwd, { recursive: true, force: true });
  process.exit(mediamtx.killed ? 0 : 1);
});

for (const ending of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(ending, stop);
if (!process.connected) stop();
