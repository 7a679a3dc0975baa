/** `npm run visual`: see docs/visual-testing.md. The last line is always `N passed, N failed`. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import * as store from './baselines.mjs';
import { launchBrowser } from './camera.mjs';
import { describeChange, failed, inspect } from './inspect.mjs';
import { drawReference } from './reference.mjs';
import { writeReport } from './report.mjs';
import { selfTest } from './self-test.mjs';
import { BRIEF_SITTINGS, SITTINGS } from './sittings.mjs';
import { listStories, matches } from './stories.mjs';
import { buildStorybook, serveStorybook } from './storybook.mjs';

const OPTIONS = {
  url: { type: 'string' },
  built: { type: 'string' },
  accept: { type: 'boolean' },
  brief: { type: 'boolean' },
  'no-pixels': { type: 'boolean' },
  'self-test': { type: 'boolean' },
  workers: { type: 'string', default: '2' },
  baselines: { type: 'string', default: store.BASELINES },
  report: { type: 'string', default: store.REPORT },
};

const cleanups = [];
const tally = { passed: 0, failed: 0 };

function record(name, faults) {
  tally[faults.length > 0 ? 'failed' : 'passed'] += 1;
  if (faults.length > 0) console.log(`FAIL ${[name, ...faults].join('\n     ')}`);
}

async function openStorybook({ url, built }, filters, scratch) {
  if (url) return url.replace(/\/$/, '');
  if (!built) console.log('Building Storybook.');
  const into = join(filters.length > 0 ? scratch : store.ROOT, 'storybook-static');
  const folder = built ? resolve(built) : await buildStorybook(store.ROOT, into, filters);
  const server = await serveStorybook(folder);
  cleanups.push(server.close);
  return server.url;
}

/** The folder to compare with, or null to skip the pixels. */
async function chooseBaselines(options, run) {
  if (options['no-pixels']) return null;
  const recorded = await store.recordedEnvironment(options.baselines);
  if (!recorded || recorded === run.environment || options.accept) return options.baselines;
  console.log(`The baselines are from ${recorded}, and this is ${run.environment}.`);
  if (process.env.CI) return drawReference(run);
  console.log('Pixels are skipped; play functions and axe still run. Set CI=1 to compare anyway.');
  return null;
}

async function testStories(options, run) {
  const { filters, environment } = run;
  const { report } = options;
  const stories = run.stories.filter((story) => matches(story, filters));
  if (stories.length === 0) throw new Error(`No story matches ${filters.join(' or ')}.`);
  const baselines = await chooseBaselines(options, run);
  console.log(`Testing ${stories.length} stories in ${environment}.`);

  const sittings = options.brief ? BRIEF_SITTINGS : SITTINGS;
  const results = await inspect({
    ...run,
    stories,
    sittings,
    baselines,
    report,
    onSitting: console.log,
  });
  for (const { story, problems, changes } of results) {
    record(story.id, [...problems, ...(options.accept ? [] : changes.map(describeChange))]);
  }
  const stale = filters.length === 0 ? await store.findStale(options.baselines, results) : [];
  const whole = filters.length === 0 && baselines === options.baselines;
  await writeReport(report, { environment, whole, results, stale });

  if (options.accept) console.log(await store.accept(options));
  else for (const file of stale) record(file, ['This baseline belongs to no story.']);
  if (stale.length > 0 || results.some(failed)) {
    console.log(`Report: ${relative('.', join(report, 'index.html'))}`);
  }
}

async function main() {
  const { values: options, positionals: filters } = parseArgs({
    options: OPTIONS,
    allowPositionals: true,
  });
  const workers = Number(options.workers);
  if (!Number.isInteger(workers) || workers < 1) throw new Error('--workers takes 1 or more.');

  const scratch = await mkdtemp(join(tmpdir(), 'houselights-visual-'));
  cleanups.push(() => rm(scratch, { recursive: true, force: true }));
  const url = await openStorybook(
    options,
    options['self-test'] ? ['visual-probe'] : filters,
    scratch,
  );
  const stories = await listStories(url);
  const browsers = await Promise.all(Array.from({ length: workers }, () => launchBrowser(url)));
  cleanups.push(...browsers.map((browser) => () => browser.close()));
  const environment = store.environmentOf(browsers[0]);
  const run = { browsers, url, stories, filters, scratch, environment };

  if (!options['self-test']) await testStories(options, run);
  if (options['self-test'] || filters.length === 0) {
    for (const { name, passed } of await selfTest(run)) {
      record('self-test', passed ? [] : [`Expected that ${name}.`]);
    }
  }
}

await main().catch((error) => record('the run', [error.message]));
for (const cleanup of cleanups.reverse()) await cleanup();
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
