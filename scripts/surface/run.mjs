// Updates the record of the public surface. `--check` only compares; `--release` promises all of it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { pageRoutes, redirects } from '../../apps/web/src/routes/index.ts';
import { root } from '../setup/children.mjs';
import { readCommands } from './commands.mjs';
import { judge } from './judge.mjs';
import { readPackages } from './packages.mjs';
import { toLines } from './record.mjs';
import { readRoutes } from './routes.mjs';
import { readSite } from './site.mjs';

const { values } = parseArgs({
  options: { check: { type: 'boolean' }, release: { type: 'boolean' } },
});

const fileOf = (name) => join(root, 'surface', `${name}.txt`);
const read = (name) => readFileSync(fileOf(name), 'utf8').split(/\r?\n/).filter(Boolean);
const write = (name, lines) =>
  writeFileSync(fileOf(name), lines.map((line) => `${line}\n`).join(''));

function fail(heading, lines, advice) {
  console.error([heading, ...lines.map((line) => `  ${line}`), advice].join('\n'));
  process.exitCode = 1;
}

const surface = new Map([
  ...(await readSite(root)),
  ...(await readCommands(root)),
  ...readRoutes([...pageRoutes, ...redirects]),
  ...readPackages(root),
]);
const { added, breaks, unrecorded } = judge(surface, {
  released: read('released'),
  unreleased: read('unreleased'),
});

if (breaks.length > 0) {
  fail(
    'This would break programs written for the release:',
    breaks,
    'Keep what was released, and add the new beside it.',
  );
} else if (values.check && unrecorded.length > 0) {
  fail(
    'The public surface differs from its record:',
    unrecorded,
    'If that is meant, run `npm run surface` and commit the result.',
  );
} else {
  if (!values.check) {
    if (values.release) write('released', toLines(surface));
    write('unreleased', values.release ? [] : added);
  }
  console.log(
    `The release holds. The record has ${read('released').length} released facts and ${read('unreleased').length} unreleased.`,
  );
}
