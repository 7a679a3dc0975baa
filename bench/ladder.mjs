/** What each live rendition costs, and a viewer whose connection narrows and widens again. */
import { setTimeout as delay } from 'node:timers/promises';
import { sampleCores, totalCores } from './support/live/cores.mjs';
import { startShow, watchFor, WITHOUT_MEDIAMTX } from './support/live/shows.mjs';
import { calibrate, describe, figuresOf, launch, seenBy } from './support/live/viewers.mjs';
import { startSite } from './support/site.mjs';

const COST_MS = 8000;
/** With their sound, the renditions need about 2.7, 1.4 and 0.9 Mbit/s. `to` is the one that fits. */
const STEPS = [
  { how: 'narrows', kbps: 2400, to: 540, seconds: 10 },
  { how: 'narrows', kbps: 1300, to: 360, seconds: 10 },
  { how: 'widens', kbps: 10_000, to: 720, seconds: 20 },
  { how: 'falls at once', kbps: 1300, to: 360, seconds: 10, mayStall: true },
];

async function throttled(show) {
  // The player takes no rendition that is larger than it needs.
  const page = await show.viewer('hls', { width: 1600, height: 900 });
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  await watchFor(1, { ...show, viewers: { hls: page } });
  const rows = [];
  for (const { how, kbps, to, seconds, mayStall } of STEPS) {
    const fromMs = Date.now();
    await network.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 20,
      downloadThroughput: kbps * 125,
      uploadThroughput: -1,
    });
    await delay(seconds * 1000);
    const figures = figuresOf(await seenBy(page), { ...show, fromMs, toMs: Date.now() });
    rows.push({
      measure: `A viewer’s connection ${how} to ${kbps / 1000} Mbit/s`,
      figure: `${describe(figures)}, still for ${figures.stillS.toFixed(1)} s`,
      target: `changes to ${to}p${mayStall ? '' : ', no stall'}`,
      met:
        figures.sizes.length > 1 &&
        figures.sizes.at(-1) === to &&
        (mayStall || figures.stalls === 0),
    });
  }
  return rows;
}

export default async function ladder() {
  const browser = await launch();
  const rows = [];
  let alone;
  try {
    await calibrate(browser);
    for (const LIVE_RENDITIONS of process.env.LADDERS?.split(' ') ?? [
      undefined,
      '360',
      '540',
      '360,540',
    ]) {
      const site = await startSite({ env: { ...WITHOUT_MEDIAMTX, LIVE_RENDITIONS } });
      try {
        const show = await startShow(site, browser, 'rtmp');
        await show.onAir();
        await delay(1000);
        const used = sampleCores(site.pid);
        await delay(COST_MS);
        const cores = totalCores(used().filter(({ pid }) => pid !== site.pid));
        alone ??= cores;
        rows.push({
          measure: `Cores for a 720p show ${LIVE_RENDITIONS ? `with LIVE_RENDITIONS=${LIVE_RENDITIONS}` : 'that passes through'}`,
          figure:
            cores.toFixed(2) + (LIVE_RENDITIONS ? `, ${(cores - alone).toFixed(2)} more` : ''),
        });
        if (LIVE_RENDITIONS?.includes(',')) rows.push(...(await throttled(show)));
        await show.stop();
      } finally {
        await site.stop();
      }
    }
    return rows;
  } finally {
    await browser.close();
  }
}
