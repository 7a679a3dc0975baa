import { execFileSync, execSync } from 'node:child_process';
import { join } from 'node:path';
import { BASELINES, ROOT } from './baselines.mjs';
import { inspect } from './inspect.mjs';
import { listStories, matches } from './stories.mjs';
import { buildStorybook, serveStorybook } from './storybook.mjs';

const git = (...args) => execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim();

/**
 * Stands in for baselines that another browser drew: photographs the commit that last accepted
 * them, in this browser, and answers with the folder of those pictures.
 */
export async function drawReference({ browsers, filters, scratch }) {
  const commit = git('log', '-1', '--format=%H', '--', BASELINES);
  if (!commit) throw new Error('The baselines have never been committed.');
  if (git('rev-parse', '--is-shallow-repository') === 'true') {
    console.log('This clone is shallow, so its oldest commit may stand in for an earlier one.');
  }
  console.log(`Drawing ${commit.slice(0, 10)}, which last accepted them, to compare with.`);

  const checkout = join(scratch, 'checkout');
  git('clone', '--quiet', '--no-checkout', ROOT, checkout);
  git('-C', checkout, 'checkout', '--quiet', commit);
  // Vite has set NODE_ENV to production by now, under which npm would leave Storybook out.
  execSync('npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund', {
    cwd: checkout,
  });
  const { url, close } = await serveStorybook(
    await buildStorybook(checkout, join(checkout, 'storybook-static')),
  );
  try {
    const stories = (await listStories(url)).filter((story) => matches(story, filters));
    const report = join(scratch, 'reference');
    await inspect({
      browsers,
      url,
      stories,
      report,
      baselines: join(scratch, 'none'),
      audit: false,
    });
    return join(report, 'after');
  } finally {
    await close();
  }
}
