import { delimiter } from 'node:path';
import { findProgram, missingForWebDriver } from '../setup/programs.mjs';

export const jest = (...args) => ['npm', 'run', '-s', 'jest', '--', '--maxWorkers=2', ...args];
export const turbo = (...args) => [
  'turbo',
  'run',
  ...args,
  '--output-logs=errors-only',
  '--continue',
  '--concurrency=2',
];
export const JEST_SUMMARY = /^Tests:.*/gm;
const postgres = process.env.TEST_DATABASE_URL;
const noWebDriver = process.env.TEST_ALL_BROWSERS ? '' : missingForWebDriver().join(', ');
const latestFfmpeg = process.env.TEST_FFMPEG_DIR;
/**
 * With PostgreSQL at hand, only these of the server's tests also run on PGlite and with the system's
 * ffmpeg: those that make every call, keep the books, open old data or depend on ffmpeg's version.
 */
const ON_BOTH = [
  'app/app/(answers|releases|specifiedCalls)',
  'app/backup/',
  'audience/search/',
  'live/ingest/pipeline',
  'money/checkout/(checkout|kill)',
  'video/media/',
].join('|');

/**
 * A step that uses one core runs `beside` another that does. One that is `byName` runs only when named.
 * A `note` is printed with its result. `after` gives further arguments for when another step has run.
 */
export const STEPS = [
  {
    name: 'format',
    title: 'Formatting',
    command: ['prettier', '--check', '--cache', '--log-level=warn', '.'],
  },
  { name: 'lint', beside: 'format', title: 'Lint', command: ['npm', 'run', '-s', 'lint'] },
  {
    name: 'boundaries',
    beside: 'format',
    title: 'Boundaries',
    command: ['depcruise', '--output-type=err-long', 'packages/*/src', 'apps/*/src'],
  },
  {
    name: 'messages',
    beside: 'format',
    title: 'Every message in every language',
    command: ['tsx', '--conditions=@houselights/source', 'scripts/languages/check.mjs'],
  },
  { name: 'types', title: 'Types', command: turbo('typecheck') },
  {
    name: 'surface',
    beside: 'types',
    title: 'The public surface against its record',
    command: ['npm', 'run', '-s', 'surface', '--', '--check'],
  },
  {
    name: 'jest',
    title: 'Jest, with the server on PGlite',
    command: jest(
      ...(postgres ? [`--testPathIgnorePatterns=/apps/server/src/(?!${ON_BOTH})`] : []),
    ),
    env: { TEST_DATABASE_URL: '' },
    summary: JEST_SUMMARY,
  },
  {
    name: 'postgres',
    title: `The server’s tests on PostgreSQL${latestFfmpeg ? `, with the ffmpeg in ${latestFfmpeg}` : ''}`,
    command: jest('--selectProjects=server'),
    // They have just passed with the system's ffmpeg, so a second build is tried at no cost in time.
    env: latestFfmpeg && { PATH: [latestFfmpeg, process.env.PATH].join(delimiter) },
    summary: JEST_SUMMARY,
    skip: !postgres && 'it needs TEST_DATABASE_URL',
  },
  { name: 'build', title: 'Build', command: turbo('build', '--filter=./apps/*') },
  {
    name: 'budget',
    title: 'The home page’s weight',
    command: ['node', 'scripts/checks/budget.mjs'],
  },
  {
    name: 'package',
    title: 'The design system as a package',
    command: ['node', 'scripts/checks/package.mjs'],
  },
  {
    name: 'production',
    beside: 'package',
    title: 'From init to a first sale and a restore, in production mode',
    command: ['tsx', '--conditions=@houselights/source', 'scripts/checks/production/run.mjs'],
    skip: !(postgres && findProgram('weed')) && 'it needs TEST_DATABASE_URL and SeaweedFS’s `weed`',
  },
  {
    name: 'install',
    title: 'Installing from the tarball and from git',
    command: ['node', 'scripts/checks/install.mjs'],
  },
  {
    name: 'storybook',
    beside: 'install',
    title: 'Building Storybook',
    command: ['npm', 'run', '-s', 'build-storybook', '--', '--loglevel=error'],
  },
  {
    name: 'browser',
    title: 'Browser tests',
    command: ['playwright', 'test'],
    summary: /^ {2}\d+ (passed|failed).*/gm,
    note:
      noWebDriver &&
      `Firefox and WebKit were skipped: they need ${noWebDriver}, which .ci/run provides`,
  },
  {
    name: 'visual',
    title: 'Stories: play functions, axe and screenshots',
    command: ['node', 'visual/run.mjs', '--brief'],
    after: { storybook: ['--built', 'storybook-static'] },
    summary: /^\d+ passed, \d+ failed/gm,
  },
  {
    name: 'obs',
    byName: true,
    title: 'A ticketed show from real OBS, in a network that has only loopback',
    command: [
      'unshare',
      '--net',
      '--map-root-user',
      'tsx',
      '--conditions=@houselights/source',
      'scripts/checks/obs/run.mjs',
    ],
    env: { TEST_DATABASE_URL: '' },
  },
];
