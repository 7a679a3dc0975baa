import { finished, start } from '../setup/children.mjs';

const lastNumber = (text, word) =>
  Number([...text.matchAll(new RegExp(`(\\d+) ${word}`, 'g'))].at(-1)?.[1] ?? 0);

/** A step with a `summary` counts the tests that its summary reports; any other is one check. */
export async function runStep({ name, command: [program, ...args], env, summary }) {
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

/** Prints a line for each result and each `[name, note]`, then the totals, and sets the exit code. */
export function printResults(results, notes) {
  console.log();
  for (const { name, passed, failed, seconds } of results) {
    const outcome = failed > 0 ? `FAILED (${failed})` : `ok (${passed})`;
    console.log(`${name.padEnd(12)} ${outcome.padEnd(14)} ${seconds} s`);
  }
  for (const [name, note] of notes) console.log(`${name.padEnd(12)} ${note}`);
  const total = (field) => results.reduce((sum, result) => sum + result[field], 0);
  console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
  process.exitCode = total('failed') > 0 ? 1 : 0;
}
