// Checks only what a change touches: what is uncommitted, and with `--since <ref>` the commits too.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { printResults, runStep } from '../checks/runStep.mjs';
import { jest, JEST_SUMMARY, STEPS, turbo } from '../checks/steps.mjs';
import { finished, root, say, start } from '../setup/children.mjs';
import { isTest, nearestTests } from './nearestTests.mjs';

const { values } = parseArgs({ options: { since: { type: 'string', default: 'HEAD' } } });

const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8', stdio: 'pipe' });
const listed = (command, ...args) =>
  git(command, '-z', ...args)
    .split('\0')
    .filter(Boolean);
const exists = (file) => existsSync(join(root, file));
const stepNamed = (name) => STEPS.find((step) => step.name === name);

function baseOf(since) {
  try {
    return git('merge-base', '--end-of-options', since, 'HEAD').trim();
  } catch (error) {
    console.error(
      `Git cannot tell what has changed since ${since}. ${error.stderr ?? error.message}`,
    );
    process.exit(2);
  }
}

async function readImports() {
  const cruiser = start('depcruise', ['--output-type=json', 'packages/*/src', 'apps/*/src'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output, code] = await Promise.all([text(cruiser.stdout), finished(cruiser)]);
  if (code !== 0) process.exit(code);
  return new Map(
    JSON.parse(output).modules.map(({ source, dependencies }) => [
      source,
      dependencies.map(({ resolved }) => resolved),
    ]),
  );
}

const untracked = listed('ls-files', '--others', '--exclude-standard');
const changed = [
  ...listed('diff', '--name-only', '--no-renames', baseOf(values.since)),
  ...untracked,
];
if (changed.length === 0) {
  console.log('Nothing has changed. To check commits, name a base: npm run check -- --since main');
  process.exit(0);
}

const present = changed.filter(exists);
const code = changed.filter((file) => /\.([cm]?js|tsx?)$/.test(file));
const inWorkspaces = changed.filter((file) =>
  /^(apps|packages)\/[^/]+\/.*\.(tsx?|json)$/.test(file),
);
const sources = inWorkspaces.filter((file) => !isTest(file));
const typed = changed.includes('tsconfig.base.json')
  ? ['./*/*']
  : [...new Set(sources.map((file) => `...{./${file.split('/', 2).join('/')}}`))];
const touchesSurface =
  sources.some((file) => !file.includes('.stories.')) ||
  changed.some((file) => /^(package\.json|(scripts\/)?surface\/.*)$/.test(file));

const results = [];
async function runAll(steps) {
  for (const step of steps.filter(Boolean)) {
    say(step.title);
    results.push(await runStep(step));
  }
}

const allTests = [...listed('ls-files'), ...untracked].filter(isTest).filter(exists);
async function runTests() {
  const tests = nearestTests(code, {
    tests: allTests,
    imports: sources.length > 0 ? await readImports() : new Map(),
    read: (file) => readFileSync(join(root, file), 'utf8'),
  });
  await runAll([
    tests.length > 0 && {
      name: 'jest',
      title: ['The nearest tests', ...tests].join('\n    '),
      command: jest('--runTestsByPath', ...tests),
      summary: JEST_SUMMARY,
    },
  ]);
  return tests;
}

// Formatting rewrites files, so nothing reads them until it is done.
await runAll([
  present.length > 0 && {
    ...stepNamed('format'),
    command: ['prettier', '--write', '--ignore-unknown', '--log-level=warn', ...present],
  },
]);
const [tests] = await Promise.all([
  runTests(),
  runAll([
    code.some(exists) && {
      ...stepNamed('lint'),
      command: ['eslint', '--no-warn-ignored', ...code.filter(exists)],
    },
    typed.length > 0 && {
      ...stepNamed('types'),
      command: turbo('typecheck', ...typed.map((filter) => `--filter=${filter}`)),
    },
    (inWorkspaces.length > 0 || changed.includes('.dependency-cruiser.cjs')) &&
      stepNamed('boundaries'),
    touchesSurface && stepNamed('surface'),
  ]),
]);

const left = STEPS.map(({ name }) => name).filter(
  (name) => name !== 'jest' && !results.some((result) => result.name === name),
);
printResults(results, [
  [
    'left',
    `to npm test: ${allTests.length - tests.length} of ${allTests.length} Jest files, and ${left.join(', ')}`,
  ],
]);
