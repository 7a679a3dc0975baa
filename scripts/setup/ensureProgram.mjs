import { run, say } from './children.mjs';
import { findChromium, findFfmpeg, installPlan } from './programs.mjs';

const FINDERS = { ffmpeg: findFfmpeg, chromium: findChromium };

/** Whether the program is there, after installing it where we may. Else it prints the command. */
export async function ensureProgram(name) {
  if (FINDERS[name]()) return true;
  const { commands, unattended } = installPlan(name);
  if (unattended) {
    say(`Installing ${name}`);
    const options = { stdio: ['ignore', 'ignore', 2], env: { DEBIAN_FRONTEND: 'noninteractive' } };
    for (const [command, ...args] of commands) await run(command, args, options);
    if (FINDERS[name]()) return true;
  }
  const line = commands.map((words) => words.join(' ')).join(' && ');
  console.error(`${name} is missing. Install it with:\n\n  ${line}\n`);
  return false;
}
