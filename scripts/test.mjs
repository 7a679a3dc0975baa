// Every check, in order of how soon it answers. `npm test -- jest browser` runs only those named.
import { STEPS } from './checks/steps.mjs';
import { finished, say, start } from './setup/children.mjs';
import { ensureProgram } from './setup/ensureProgram.mjs';
import { ensurePackages } from './setup/packages.mjs';

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !STEPS.some((step) => step.name === name));
if (unknown.length > 0) {
  console.error(
    `There is no check named ${unknown}. There are: ${STEPS.map(({ name }) => name).join(', ')}.`,
  );
  process.exit(2);
}

await ensurePackages();
const installed = [await ensureProgram('ffmpeg'), await ensureProgram('chromium')];
if (installed.includes(false)) process.exit(1);

const lastNumber = (text, word) =>
  Number([...text.matchAll(new RegExp(`(\\d+) ${word}`, 'g'))].at(-1)?.[1] ?? 0);

/** A step with a `summary` counts the tests that its summary reports; any other is one check. */
async function runStep({ name, command: [program, ...args], env, summary }) {
  const startedAt = Date.now();
  const child = start(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
      process.stdout.write(text);
    });
  }
  const ok = (await finished(child)) === 0;
  const reported = summary ? (output.match(summary) ?? []).join('\n') : '';
  const passed = summary ? lastNumber(reported, 'passed') : Number(ok);
  // A run that reports no test has checked nothing.
  const failed = ok && passed > 0 ? 0 : Math.max(1, lastNumber(reported, 'failed'));
  return { name, passed, failed, seconds: Math.round((Date.now() - startedAt) / 1000) };
}

const results = [];
let running = [];
for (const step of STEPS) {
  if (asked.length > 0 ? !asked.includes(step.name) : step.skip) continue;
  if (!step.beside || step.beside !== running[0]?.name) {
    results.push(...(await Promise.all(running.map(({ result }) => result))));
    running = [];
  }
  say(step.title);
  running.push({ name: step.name, result: runStep(step) });
}
results.push(...(await Promise.all(running.map(({ result }) => result))));

console.log();
for (const { name, passed, failed, seconds } of results) {
  const outcome = failed > 0 ? `FAILED (${failed})` : `ok (${passed})`;
  console.log(`${name.padEnd(12)} ${outcome.padEnd(14)} ${seconds} s`);
}
for (const { name, skip } of asked.length > 0 ? [] : STEPS.filter((step) => step.skip)) {
  console.log(`${name.padEnd(12)} left out: ${skip}, which .ci/run provides`);
}
const total = (field) => results.reduce((sum, result) => sum + result[field], 0);
console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
