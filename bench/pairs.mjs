// What the viewers of a crowded process see, in a real browser: segments one at a time, and in pairs.
import { setTimeout as delay } from 'node:timers/promises';
import { SHORT_SECONDS, startShow, watchFor, WITHOUT_MEDIAMTX } from './support/live/shows.mjs';
import { calibrate, describe, launch, playing } from './support/live/viewers.mjs';
import { startSite } from './support/site.mjs';

/** A show that has only just begun is not given in pairs. */
const UNDER_WAY_MS = 7000;

export default async function pairs() {
  const site = await startSite({
    env: { ...WITHOUT_MEDIAMTX, LIVE_LOW_LATENCY_VIEWERS: '0', LIVE_SHORT_SEGMENT_VIEWERS: '1' },
  });
  const browser = await launch();
  try {
    await calibrate(browser);
    const show = await startShow(site, browser, 'rtmp');
    await show.onAir();
    const pages = [await show.viewer('hls')];
    await Promise.all([playing(pages[0], 'hls'), delay(UNDER_WAY_MS)]);
    pages.push(await show.viewer('hls'));
    const seen = await Promise.all(
      pages.map((hls) => watchFor(SHORT_SECONDS, { ...show, viewers: { hls } })),
    );
    await show.stop();
    return ['one at a time', 'in pairs'].map((form, index) => ({
      measure: `Plain HLS from RTMP, ${form}, ${SHORT_SECONDS} s`,
      figure: describe(seen[index].hls),
      target: 'no stall',
      met: seen[index].hls.stalls === 0,
    }));
  } finally {
    await browser.close();
    await site.stop();
  }
}
