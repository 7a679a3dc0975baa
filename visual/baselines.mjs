import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { matches } from './stories.mjs';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const BASELINES = join(ROOT, 'visual', 'baselines');
export const REPORT = join(ROOT, 'reports', 'visual');

const ENVIRONMENT_FILE = 'environment.json';

/** What decides how a page is drawn, such as "Chromium 140 on linux-x64". */
export function environmentOf(browser) {
  return `Chromium ${parseInt(browser.version(), 10)} on ${process.platform}-${process.arch}`;
}

/** Where the baselines were drawn, or null while there are none. */
export async function recordedEnvironment(baselines) {
  const file = join(baselines, ENVIRONMENT_FILE);
  return existsSync(file) ? JSON.parse(await readFile(file, 'utf8')).environment : null;
}

/** Baselines that no story has any use for. A story that broke off may still need all of its own. */
export async function findStale(baselines, results) {
  const used = new Set(results.flatMap(({ files }) => files));
  const broken = new Set(results.filter((result) => result.broken).map(({ story }) => story.id));
  const files = existsSync(baselines) ? await readdir(baselines) : [];
  return files.filter(
    (file) => file.endsWith('.webp') && !used.has(file) && !broken.has(file.split('.')[0]),
  );
}

/** Makes the pictures in a run's report the baselines. A story with other problems is left out. */
export async function accept({ report, baselines, filters = [] }) {
  const summary = join(report, 'results.json');
  if (!existsSync(summary)) throw new Error('There is no run to accept. Run `npm run visual`.');
  const { environment, whole, results, stale } = JSON.parse(await readFile(summary, 'utf8'));
  const recorded = await recordedEnvironment(baselines);
  if (recorded && recorded !== environment && !(whole && filters.length === 0)) {
    throw new Error(
      `The baselines are from ${recorded}, and this is ${environment}. ` +
        'Replace them all with `npm run visual -- --accept`.',
    );
  }

  await mkdir(baselines, { recursive: true });
  const files = results
    .filter(({ story, problems }) => problems.length === 0 && matches(story, filters))
    .flatMap(({ changes }) => changes.map((change) => change.file));
  for (const file of files) await copyFile(join(report, 'after', file), join(baselines, file));
  const removed = filters.length === 0 ? stale : [];
  for (const file of removed) await rm(join(baselines, file), { force: true });
  if (files.length > 0) {
    const record = `${JSON.stringify({ environment }, null, 2)}\n`;
    await writeFile(join(baselines, ENVIRONMENT_FILE), record);
  }
  return `${files.length} pictures accepted, ${removed.length} removed`;
}
