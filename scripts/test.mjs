// Every check, in order of how soon it answers. `npm test -- jest browser` runs only those named.
import { printResults, runStep } from './checks/runStep.mjs';
import { say } from './setup/children.mjs';
import { ensurePackages } from './setup/packages.mjs';

await ensurePackages();
// These need the packages, which a new checkout has only now.
const { STEPS } = await import('./checks/steps.mjs');
const { ensureProgram } = await import('./setup/ensureProgram.mjs');

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !STEPS.some((step) => step.name === name));
if (unknown.length > 0) {
  console.error(
    `There is no check named ${unknown}. There are: ${STEPS.map(({ name }) => name).join(', ')}.`,
  );
  process.exit(2);
}

const installed = [await ensureProgram('ffmpeg'), await ensureProgram('chromium')];
if (installed.includes(false)) process.exit(1);

const results = [];
let running = [];
for (const step of STEPS) {
  if (asked.length > 0 ? !asked.includes(step.name) : step.skip || step.byName) continue;
  if (!step.beside || step.beside !== running[0]?.name) {
    results.push(...(await Promise.all(running.map(({ result }) => result))));
    running = [];
  }
  say(step.title);
  const more = results.flatMap(({ name }) => step.after?.[name] ?? []);
  running.push({
    name: step.name,
    result: runStep({ ...step, command: [...step.command, ...more] }),
  });
}
results.push(...(await Promise.all(running.map(({ result }) => result))));

const skipped = asked.length > 0 ? [] : STEPS.filter((step) => step.skip);
const noted = STEPS.filter((step) => step.note && results.some(({ name }) => name === step.name));
printResults(results, [
  ...skipped.map(({ name, skip }) => [name, `left out: ${skip}, which .ci/run provides`]),
  ...noted.map(({ name, note }) => [name, note]),
]);
