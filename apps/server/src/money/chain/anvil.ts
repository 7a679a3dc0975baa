import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packageRoot, StartupError } from '../../platform/platform';

export interface Anvil {
  port: number;
  running(): boolean;
  stop(): Promise<void>;
}

const OPTIONS = [
  ...['--host', '127.0.0.1', '--accounts', '0', '--color', 'never'],
  // Older states would otherwise be written to the home folder.
  ...['--prune-history', '128'],
];

/** Undefined where anvil has no build for this kind of machine. */
export function findAnvil(): string | undefined {
  const { platform, arch } = process;
  const build = `@foundry-rs/anvil-${platform}-${arch === 'x64' ? 'amd64' : arch}`;
  try {
    return createRequire(import.meta.url).resolve(
      `${build}/bin/anvil${platform === 'win32' ? '.exe' : ''}`,
    );
  } catch {
    return undefined;
  }
}

/** Starts anvil under a keeper that ends it when this process ends. Port 0 picks a free one. */
export function startAnvil(chainId: number, port: number, stateFile?: string): Promise<Anvil> {
  const options = [...OPTIONS, '--chain-id', String(chainId), '--port', String(port)];
  if (stateFile) options.push('--load-state', stateFile);
  const keeper = fork(
    join(packageRoot, 'children/anvil.mjs'),
    [findAnvil() ?? 'anvil', ...options],
    {
      execArgv: [],
      env: {},
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    },
  );
  let complaint = '';
  keeper.stderr?.on('data', (text: Buffer) => (complaint = (complaint + String(text)).slice(-500)));
  const ended = new Promise((resolve) => keeper.once('exit', resolve));

  return new Promise((started, failed) => {
    keeper.on('error', failed);
    keeper.once('close', () =>
      failed(new StartupError(`The demo’s chain did not start: ${complaint.trim()}`)),
    );
    keeper.once('message', (report: { port: number; pid: number }) => {
      keeper.once('exit', (_code, signal) => {
        try {
          if (signal) process.kill(report.pid, 'SIGKILL');
        } catch {
          // It was killed along with its keeper.
        }
      });
      started({
        port: report.port,
        running: () => keeper.connected,
        async stop() {
          if (keeper.connected) keeper.disconnect();
          await ended;
        },
      });
    });
  });
}
