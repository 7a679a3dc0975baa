import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE_MS = 180_000;
const STEP_LIMIT_MS = 900_000;
const launched = [];

/** Starts a program in a process group of its own, so that killing it is like losing its machine. */
export function launch(name, command, args, options) {
  const child = spawn(command, args, { detached: true, ...options });
  const program = {
    name,
    output: '',
    stdin: child.stdin,
    running: true,
    ended: once(child, 'close').then(([code]) => {
      program.running = false;
      return code;
    }),
    stop() {
      child.kill('SIGTERM');
      return program.ended;
    },
    kill() {
      if (program.running) process.kill(-child.pid, 'SIGKILL');
      return program.ended;
    },
  };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (program.output += text));
  launched.push(program);
  return program;
}

export async function succeeded(program) {
  assert.equal(await program.ended, 0, `${program.name} failed:\n${program.output}`);
  return program.output;
}

/** Repeats a check until it stops throwing, or until the program that it waits for has ended. */
export async function eventually(check, program) {
  for (const endMs = Date.now() + PATIENCE_MS; ; await delay(200)) {
    try {
      return await check();
    } catch (error) {
      if (program?.running === false) assert.fail(`${program.name} ended:\n${program.output}`);
      if (Date.now() > endMs) throw error;
    }
  }
}

export async function whenReady(program, url) {
  await eventually(() => assert.match(program.output, / is running/), program);
  assert.equal((await fetch(`${url}/healthz`)).status, 200);
  return Object.assign(program, { url });
}

export async function step(what, work) {
  const startedAt = Date.now();
  const stuck = delay(STEP_LIMIT_MS, undefined, { ref: false }).then(() =>
    assert.fail(`Stuck: ${what}`),
  );
  const result = await Promise.race([work(), stuck]);
  console.log(`✓ ${what} (${Math.round((Date.now() - startedAt) / 1000)} s)`);
  return result;
}

/** Runs a test, shows what the programs said if it fails, and leaves none of them behind. */
export async function runTest(test, cleanUp) {
  const finish = async (code) => {
    await Promise.allSettled(launched.map(async (program) => program.kill()));
    await cleanUp();
    process.exit(code);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => finish(1));
  try {
    await test();
  } catch (error) {
    for (const { name, output, running } of launched) {
      const notable = output
        .split('\n')
        .filter((line) => line && !line.includes('"msg":"Answered"'));
      console.error(
        [
          `── ${name}${running ? ' (running)' : ''}`,
          ...notable.slice(-8).map((line) => line.slice(0, 600)),
        ].join('\n'),
      );
    }
    console.error(error);
    await finish(1);
  }
  await finish(0);
}
