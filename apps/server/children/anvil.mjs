/** Runs anvil for as long as the parent process lives, even if the parent is killed outright. */
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [program, ...options] = process.argv.slice(2);
const anvil = spawn(program, options, { stdio: ['ignore', 'pipe', 'pipe'] });
const tell = (report) => process.connected && process.send(report, () => undefined);
const stop = () => anvil.kill('SIGKILL');

createInterface({ input: anvil.stdout }).on('line', (line) => {
  const [, port] = /^Listening on .*:(\d+)$/.exec(line) ?? [];
  if (port) tell({ port: Number(port), pid: anvil.pid });
});
anvil.stderr.pipe(process.stderr);
anvil.on('error', (error) => process.stderr.write(error.message));
anvil.on('close', () => process.exit(0));

for (const ending of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(ending, stop);
if (!process.connected) stop();
