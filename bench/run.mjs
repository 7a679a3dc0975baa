// Runs the named benchmarks, or all of them, and prints one table. See docs/performance.md.
import { readdirSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { build } from '../scripts/setup/build.mjs';
import { say, stopAll } from '../scripts/setup/children.mjs';
import { discardCopies } from './support/copies.mjs';

const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.mjs') && file !== 'run.mjs')
  .map((file) => file.replace('.mjs', ''));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'no-build': { type: 'boolean' } },
});
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}
if (!values['no-build']) await build('web', 'server');

const rows = [];
for (const name of positionals.length > 0 ? positionals : known) {
  say(`Measuring ${name}`);
  const measured = await import(`./${name}.mjs`)
    .then((benchmark) => benchmark.default())
    .catch((error) => {
      console.error(error);
      return [
        { measure: name, figure: `not measured: ${error.message.split('\n')[0]}`, met: false },
      ];
    });
  stopAll();
  for (const { measure, figure } of measured) console.error(`  ${measure}: ${figure}`);
  rows.push(...measured.map((row) => ({ ...row, load: loadavg()[0].toFixed(1) })));
}
await discardCopies();

const verdict = { true: 'yes', false: 'NO', undefined: '' };
const table = [
  ['Measure', 'Target', 'Figure', 'Baseline', 'Met', 'Load'],
  ...rows.map((row) => [
    row.measure,
    row.target ?? '',
    row.figure,
    row.baseline ?? '',
    verdict[row.met],
    row.load,
  ]),
];
const widths = table[0].map((_, column) => Math.max(...table.map((cells) => cells[column].length)));
table.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);
console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
for (const cells of table)
  console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
process.exit(rows.some((row) => row.met === false) ? 1 : 0);
