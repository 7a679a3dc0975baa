import { existsSync } from 'node:fs';
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Camera } from './camera.mjs';
import { condense, crop, decode, difference, encode } from './pictures.mjs';

const MAX_RETAKES = 4;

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

/**
 * Plays, audits and photographs stories, one page in each browser. With `baselines` null the pixels
 * are skipped. Answers `{story, problems, changes}` for each story.
 */
export async function inspect(options) {
  const { browsers, url, query, stories, baselines, report, audit = true, onResult } = options;
  await rm(report, { recursive: true, force: true });
  for (const folder of ['before', 'after', 'difference', 'full']) {
    await mkdir(join(report, folder), { recursive: true });
  }

  const queue = stories.entries();
  const results = [];
  const work = async (browser) => {
    const camera = new Camera(browser, url, query);
    for (const [index, story] of queue) {
      const changes = [];
      const onView = async (view, snap) => {
        const change = baselines && (await compare(view, snap, options));
        if (change) changes.push(change);
      };
      results[index] = { story, problems: await camera.visit(story, onView, { audit }), changes };
      onResult?.(results[index]);
    }
    await camera.close();
  };
  await Promise.all(browsers.map(work));
  return results;
}

export const failed = ({ problems, changes }) => problems.length + changes.length > 0;

export function describeChange({ view, pixels }) {
  return `[${view}] ${pixels === null ? 'No baseline yet.' : `${pixels} pixels differ.`}`;
}
