// Lighthouse's mobile run, with its default simulated network and processor.
import lighthouse from 'lighthouse';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, start } from '../scripts/setup/children.mjs';
import { findChromium } from '../scripts/setup/programs.mjs';
import { median, whole } from './support/figures.mjs';
import { FULL_PICTURES, fullPictureData, nextPort, startSite, until } from './support/site.mjs';

const RUNS = Number(process.env.LIGHTHOUSE_RUNS ?? 3);
const LEAST_SCORES = { performance: 98, accessibility: 100, 'best-practices': 100, seo: 100 };
const MOST_SHIFT = 0.02;
const QUIET_CHROMIUM = [
  '--headless',
  '--no-sandbox',
  '--no-first-run',
  '--disable-gpu',
  '--disable-extensions',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const FLAGS = { output: 'html', enableErrorReporting: false, disableFullPageScreenshot: true };
/** The most that a page could score on this machine, whatever became of its scripts. */
const WITHOUT_SCRIPTS = { onlyCategories: ['performance'], blockedUrlPatterns: ['*.js'] };
const REPORTS = join(root, 'reports/lighthouse');

const scoreOf = (runs, id) => median(runs.map((run) => Math.round(run.categories[id].score * 100)));

export default async function measure() {
  const site = await startSite({ data: await fullPictureData(), env: FULL_PICTURES });
  const port = await nextPort();
  // Not through Playwright, which would attach to every page and slow it.
  const browser = start(
    findChromium(),
    [
      ...QUIET_CHROMIUM,
      `--remote-debugging-port=${port}`,
      `--user-data-dir=${join(site.env.DATA_DIR, 'chromium')}`,
      'about:blank',
    ],
    { stdio: 'ignore' },
  );
  await until('Chromium', () => fetch(`http://127.0.0.1:${port}/json/version`).catch(() => null));
  const { data: shows } = await site.call('/api/programs');
  const onSale = shows.find(({ state, access }) => state === 'upcoming' && access === 'paid');
  const pages = {
    home: '/',
    video: `/video/${(await site.freeClip())._id}`,
    star: '/mara-quill',
    program: `/program/${onSale._id}`,
  };
  mkdirSync(REPORTS, { recursive: true });
  async function audit(path, flags, attempt = 1) {
    const result = await lighthouse(site.url + path, { ...FLAGS, ...flags, port });
    const { runtimeError } = result.lhr;
    if (!runtimeError) return result;
    // Chromium now and then loses the start of a trace.
    if (attempt === 3) throw new Error(runtimeError.message);
    return audit(path, flags, attempt + 1);
  }
  const rows = [];
  for (const [name, path] of Object.entries(pages)) {
    const [runs, bare] = [[], []];
    while (runs.length < RUNS) {
      const { lhr, report } = await audit(path);
      writeFileSync(join(REPORTS, `${name}.html`), report);
      runs.push(lhr);
      bare.push((await audit(path, WITHOUT_SCRIPTS)).lhr);
    }
    const scores = Object.keys(LEAST_SCORES).map((id) => scoreOf(runs, id));
    const metric = (id) => median(runs.map((run) => run.audits[id].numericValue));
    const shift = metric('cumulative-layout-shift');
    const paints = `FCP ${whole(metric('first-contentful-paint'))}, LCP ${whole(metric('largest-contentful-paint'))}, TBT ${whole(metric('total-blocking-time'))} ms`;
    rows.push({
      measure: `Lighthouse, ${name} page`,
      target: `≥ ${Object.values(LEAST_SCORES).join('/')}, shift < ${MOST_SHIFT}`,
      figure: `${scores.join('/')}, shift ${shift.toFixed(3)} (${paints})`,
      baseline: `${scoreOf(bare, 'performance')} with no script`,
      met:
        shift < MOST_SHIFT &&
        Object.values(LEAST_SCORES).every((least, index) => scores[index] >= least),
    });
  }
  browser.kill();
  await once(browser, 'exit');
  await site.stop();
  return rows;
}
