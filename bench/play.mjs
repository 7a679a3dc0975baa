// From the click on Play to the first frame, beside a bare hls.js page on the same files.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as delay } from 'node:timers/promises';
import { clipFiles, startBaseline } from './support/baseline.mjs';
import { openBrowser, openPage } from './support/browser.mjs';
import { inTurns, median, whole } from './support/figures.mjs';
import { startSite } from './support/site.mjs';

const ROUNDS = Number(process.env.PLAY_ROUNDS ?? 5);
/** A mouse is over a button for a moment before it is pressed. A finger gives no such notice. */
const POINTERS = { mouse: { hoverMs: 200, pressMs: 80 }, tap: { hoverMs: 0, pressMs: 80 } };
const NETWORKS = {
  loopback: { mostRatio: 1.5 },
  '20 Mbit/s, 40 ms': {
    mostRatio: 1,
    conditions: { offline: false, latency: 40, downloadThroughput: 2.5e6, uploadThroughput: 6e5 },
  },
};

const BARE_PAGE = `<!doctype html><title>Baseline</title><a href="#">Play</a><video width="1100"></video>
<script src="hls.js"></script>
<script>
  document.querySelector('a').onclick = () => {
    const [hls, video] = [new Hls(), document.querySelector('video')];
    hls.loadSource('master.m3u8');
    hls.attachMedia(video);
    video.play();
  };
</script>`;

/** Runs in the page. Only a video that is on the page, and has been told to play, is heard here. */
function timeFirstFrame() {
  window.firstFrame = new Promise((resolve) => {
    let clickedAt;
    addEventListener('click', (event) => (clickedAt = event.timeStamp), true);
    addEventListener(
      'play',
      ({ target }) =>
        target.requestVideoFrameCallback(() => resolve(performance.now() - clickedAt)),
      true,
    );
  });
}

async function firstFrame(page, url, conditions, { hoverMs, pressMs }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.clearBrowserCache');
  await page.mouse.move(1270, 790);
  await page.goto(url, { waitUntil: 'networkidle' });
  if (conditions) await devtools.send('Network.emulateNetworkConditions', conditions);
  await page.evaluate(timeFirstFrame);
  const box = await page.getByRole('link', { name: 'Play', exact: true }).boundingBox();
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: 'left', clickCount: 1 };
  // Not waited for, so that a busy page cannot lengthen its own notice.
  const send = (type, more) => devtools.send('Input.dispatchMouseEvent', { type, ...at, ...more });
  const sent = [];
  if (hoverMs > 0) {
    sent.push(send('mouseMoved', { button: 'none' }));
    await delay(hoverMs);
  }
  sent.push(send('mousePressed'));
  await delay(pressMs);
  await Promise.all([...sent, send('mouseReleased')]);
  const frameMs = await page.evaluate(() => window.firstFrame);
  await page.goto('about:blank');
  await devtools.detach();
  return frameMs;
}

export default async function measure() {
  const site = await startSite();
  const token = await site.logIn('subscriber');
  const { clip, files } = await clipFiles(site, token);
  const library = readFileSync(createRequire(import.meta.url).resolve('hls.js/dist/hls.min.js'));
  const bare = await startBaseline(site, { ...files, 'index.html': BARE_PAGE, 'hls.js': library });
  const browser = await openBrowser();
  const [page, barePage] = [await openPage(browser, site, token), await openPage(browser, site)];
  const rows = [];
  for (const [network, { conditions, mostRatio }] of Object.entries(NETWORKS)) {
    for (const [name, pointer] of Object.entries(POINTERS)) {
      const times = await inTurns(
        ROUNDS,
        () => firstFrame(page, `${site.url}/video/${clip._id}`, conditions, pointer),
        () => firstFrame(barePage, bare.url, conditions, pointer),
      );
      const [ours, theirs] = times.map(median);
      rows.push({
        measure: `Play to first frame, ${network}, ${name}`,
        target: `≤ ${mostRatio} × baseline`,
        figure: `${whole(ours)} ms, ${(ours / theirs).toFixed(2)} × (${times[0].map(whole).join(' ')})`,
        baseline: `${whole(theirs)} ms`,
        met: ours <= theirs * mostRatio,
      });
    }
  }
  await Promise.all([browser.close(), bare.stop(), site.stop()]);
  return rows;
}
