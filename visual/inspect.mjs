import { existsSync } from 'node:fs';
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Camera } from './camera.mjs';
import { condense, crop, decode, difference, encode } from './pictures.mjs';
import { SITTINGS } from './sittings.mjs';

const MAX_RETAKES = 4;
/** Storybook keeps something of every story that it has played, so a page grows by gigabytes. */
const STORIES_PER_PAGE = 25;

/** Null when the view matches its baseline. A difference counts once two shots in a row agree. */
async function compare({ file, name }, snap, { baselines, report }) {
  const baseline = join(baselines, file);
  const before = existsSync(baseline) ? await decode(baseline) : null;
  let shot = await snap();
  let after, found;
  for (let retakes = 0; ; retakes += 1) {
    after = condense(crop(await decode(shot)));
    found = before && difference(before, after);
    if (before && !found) return null;
    const again = retakes < MAX_RETAKES ? await snap(true) : shot;
    if (again.equals(shot)) break;
    shot = again;
  }

  await writeFile(join(report, 'after', file), await encode(after));
  await writeFile(join(report, 'full', `${file}.png`), shot);
  if (!found) return { file, view: name, pixels: null };
  await copyFile(baseline, join(report, 'before', file));
  await writeFile(join(report, 'difference', file), await encode(found.picture, 0));
  return { file, view: name, pixels: found.pixels };
}

/** Takes the results' stories through one sitting, one page in each browser, and adds what it finds. */
async function sit(sitting, results, options) {
  const { browsers, url, query, baselines, audit = true } = options;
  const visit = async (camera, result) => {
    const onView = async ({ name }, snap) => {
      const file = `${result.story.id}.${name}.webp`;
      const change = baselines && (await compare({ file, name }, snap, options));
      result.files.push(file);
      if (change) result.changes.push(change);
    };
    const { problems, broken, modal } = await camera.visit(result.story, onView, { audit });
    result.problems.push(...problems);
    result.modal ||= modal;
    result.broken = broken;
  };
  // Fixed batches: what a page has cached can shade a picture, so it must not depend on the browsers' pace.
  const waiting = [...results];
  const work = async (browser) => {
    while (waiting.length > 0) {
      const camera = new Camera(browser, url, sitting, query);
      for (const result of waiting.splice(0, STORIES_PER_PAGE)) await visit(camera, result);
      await camera.close();
    }
  };
  await Promise.all(browsers.map(work));
}

/**
 * Plays, audits and photographs stories. With `baselines` null the pixels are skipped.
 * Answers `{story, problems, changes, files, broken}` for each story.
 */
export async function inspect(options) {
  const { stories, report, sittings = SITTINGS, onSitting } = options;
  await rm(report, { recursive: true, force: true });
  for (const folder of ['before', 'after', 'difference', 'full']) {
    await mkdir(join(report, folder), { recursive: true });
  }

  const results = stories.map((story) => ({ story, problems: [], changes: [], files: [] }));
  for (const sitting of sittings) {
    const taken = results.filter((result) => !result.broken && sitting.takes(result));
    onSitting?.(`${sitting.name}: ${taken.length}`);
    await sit(sitting, taken, options);
  }
  return results;
}

export const failed = ({ problems, changes }) => problems.length + changes.length > 0;

export function describeChange({ view, pixels }) {
  return `[${view}] ${pixels === null ? 'No baseline yet.' : `${pixels} pixels differ.`}`;
}
