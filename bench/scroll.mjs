// A signed-in fan scrolls down the list of videos until 2,000 tiles have loaded, then back up.
import { openBrowser, openPage } from './support/browser.mjs';
import { largeData } from './support/catalogue.mjs';
import { whole } from './support/figures.mjs';
import { startSite } from './support/site.mjs';

const TILES = 2000;
const PIXELS_A_FRAME = 200;

/** Runs in the page: scrolls a step a frame, down to the row of that tile or, with none, to the top. */
async function scrollToTile({ tile, step }) {
  const loaded = () =>
    Number(
      /(\d+) of \d+ shown/.exec(
        [...document.querySelectorAll('main [role=status]')].map((status) => status.textContent),
      )?.[1] ?? 0,
    );
  const atEnd = () => scrollY + innerHeight >= document.documentElement.scrollHeight - 1000;
  while (tile ? loaded() < tile || !atEnd() : scrollY > 0) {
    scrollBy({ top: tile ? step : -step, behavior: 'instant' });
    await new Promise(requestAnimationFrame);
  }
}

export default async function measure() {
  const site = await startSite({ postgres: true, data: await largeData(10_000) });
  const browser = await openBrowser();
  const page = await openPage(browser, site, await site.logIn('subscriber'));
  await page.goto(`${site.url}/discover`, { waitUntil: 'networkidle' });
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    window.longTasks = [];
    window.watcher = new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map((task) => task.duration)),
    );
  });

  /** What the page holds once there. Collecting garbage is our doing, so it is not watched. */
  async function heldAt(tile) {
    await page.evaluate(() => window.watcher.observe({ type: 'longtask' }));
    await page.evaluate(scrollToTile, { tile, step: PIXELS_A_FRAME });
    await page.evaluate(() => window.watcher.disconnect());
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
    return {
      mb: (usedSize + embedderHeapUsedSize) / 1e6,
      nodes: (await devtools.send('Memory.getDOMCounters')).nodes,
    };
  }

  const held = [await heldAt(TILES / 4), await heldAt(TILES / 2), await heldAt(TILES)];
  await heldAt(0);
  const longTasks = await page.evaluate(() => window.longTasks);
  await Promise.all([browser.close(), site.stop()]);
  return [
    {
      measure: 'Scrolling 2,000 tiles and back',
      target: 'no task over 50 ms',
      figure:
        longTasks.length > 0
          ? `${longTasks.length} over, the longest ${whole(Math.max(...longTasks))} ms`
          : 'none over',
      met: longTasks.length === 0,
    },
    {
      measure: 'Memory at 500, 1,000 and 2,000 tiles',
      target: 'levels off: the last doubling adds < 25 %',
      figure: `${held.map(({ mb }) => whole(mb)).join(', ')} MB; ${held.map(({ nodes }) => whole(nodes)).join(', ')} nodes`,
      met: held[2].mb < held[1].mb * 1.25,
    },
  ];
}
