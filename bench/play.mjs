// From the click on Play to the first frame, beside a bare hls.js page on the same files.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { clipFiles, startBaseline } from './support/baseline.mjs';
import { openBrowser, openPage } from './support/browser.mjs';
import { inTurns, median, whole } from './support/figures.mjs';
import { startSite } from './support/site.mjs';

const ROUNDS = 5;
const MOST_RATIO = 1.5;
const NETWORKS = {
  loopback: null,
  '20 Mbit/s, 40 ms': {
    offline: false,
    latency: 40,
    downloadThroughput: 2.5e6,
    uploadThroughput: 6e5,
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

/** Runs in the page. Media events do not bubble, but they can be caught on their way down. */
function timeFirstFrame() {
  const playlistAskedAt = () =>
    performance.getEntriesByType('resource').find(({ name }) => name.includes('.m3u8')).startTime;
  window.firstFrame = new Promise((resolve) => {
    let clickedAt;
    addEventListener('click', (event) => (clickedAt = event.timeStamp), true);
    addEventListener(
      'loadstart',
      ({ target }) =>
        target.requestVideoFrameCallback?.(() =>
          resolve({
            frameMs: performance.now() - clickedAt,
            playlistMs: playlistAskedAt() - clickedAt,
          }),
        ),
      true,
    );
  });
}

async function firstFrame(page, url, network) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.clearBrowserCache');
  await page.goto(url, { waitUntil: 'networkidle' });
  if (network) await devtools.send('Network.emulateNetworkConditions', network);
  await page.evaluate(timeFirstFrame);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  const times = await page.evaluate(() => window.firstFrame);
  await page.goto('about:blank');
  await devtools.detach();
  return times;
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
  for (const [name, network] of Object.entries(NETWORKS)) {
    const times = await inTurns(
      ROUNDS,
      () => firstFrame(page, `${site.url}/video/${clip._id}`, network),
      () => firstFrame(barePage, bare.url, network),
    );
    const [ours, theirs] = times.map((rounds) => median(rounds.map(({ frameMs }) => frameMs)));
    const [ourStart, theirStart] = times.map((rounds) =>
      whole(median(rounds.map(({ playlistMs }) => playlistMs))),
    );
    rows.push({
      measure: `Play to first frame, ${name}`,
      target: `≤ ${MOST_RATIO} × baseline`,
      figure: `${whole(ours)} ms, ${(ours / theirs).toFixed(2)} × (first playlist asked for at ${ourStart})`,
      baseline: `${whole(theirs)} ms (${theirStart})`,
      met: ours <= theirs * MOST_RATIO,
    });
  }
  await Promise.all([browser.close(), bare.stop(), site.stop()]);
  return rows;
}
