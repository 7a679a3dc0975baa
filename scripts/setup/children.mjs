import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const NO_TELEMETRY = {
  DO_NOT_TRACK: '1',
  STORYBOOK_DISABLE_TELEMETRY: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  npm_config_update_notifier: 'false',
};

const running = new Set();
let stoppedBy;

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => {
    stoppedBy = signal;
    if (running.size === 0) process.exit(128 + constants.signals[signal]);
    stopAll();
  });
}

export function stopAll() {
  for (const child of running) child.kill('SIGTERM');
}

/** Starts a program, or a tool of the project, that ends when this process is told to. */
export function start(command, args, { env, ...options } = {}) {
  const PATH = [join(root, 'node_modules/.bin'), env?.PATH ?? process.env.PATH].join(delimiter);
  const child = spawn(command === 'node' ? process.execPath : command, args, {
    cwd: root,
    stdio: 'inherit',
    // On Windows npm and the project's tools are batch files.
    shell: process.platform === 'win32' && command !== 'node',
    env: { ...process.env, ...NO_TELEMETRY, ...env, PATH },
    ...options,
  });
  running.add(child);
  child.on('close', () => running.delete(child));
  return child;
}

/** The child's exit code. After Ctrl-C it ends this process instead, so no later step begins. */
export async function finished(child) {
  const [code] = await once(child, 'close').catch((error) => {
    console.error(error.message);
    running.delete(child);
    return [127];
  });
  if (stoppedBy && running.size === 0) process.exit(code ?? 128 + constants.signals[stoppedBy]);
  return code ?? 1;
}

export const run = (command, args, options) => finished(start(command, args, options));

/** Progress goes to stderr, which leaves stdout to the command that was asked for. */
export const say = (message) => console.error(`▸ ${message}`);

/** Runs a step that everything after it depends on. */
export async function must(what, command, args, options) {
  say(what);
  if ((await run(command, args, { stdio: ['ignore', 2, 2], ...options })) === 0) return;
  console.error(`${what} failed. The cause is above.`);
  process.exit(1);
}
