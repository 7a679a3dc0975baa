/** The delay from a frame being made to that frame on the play page. LIVE_CASES narrows it, as in `rtmp:1,browser:2`. */
import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { findChromium } from '../scripts/setup/programs.mjs';
import { drawFrame, installCamera, PICTURE, watchClock } from './support/liveClock.mjs';
import { startSite } from './support/site.mjs';

const TARGET_S = 3.5;
const MINUTE_MS = 60_000;
/** A player that has just started may jump once, to the edge. */
const SETTLE_MS = 5000;
const CASES = (process.env.LIVE_CASES ?? 'rtmp:1,rtmp:2,browser:1,browser:2')
  .split(',')
  .map((one) => one.split(':'));

async function openStage(browser, { url }, token, id, prepare) {
  const context = await browser.newContext({
    viewport: { width: 800, height: 600 },
    reducedMotion: 'reduce',
  });
  await context.addCookies([{ name: 'houselights_session', value: `token=${token}`, url }]);
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(`${url}/program/${id}/play`);
  return page;
}

/** Each starts a broadcast, and gives a function that stops it. */
const SENDERS = {
  /** x264 as OBS sets it up: veryfast, at a constant rate, with its look-ahead and B-frames. */
  async rtmp({ site, token, id, keyframeS }) {
    const { rtmpUrl, streamKey } = await site.call(`/api/events/${id}/ingest`, { token });
    const { width, height, frameRate } = PICTURE;
    const options = `-v error -f rawvideo -pix_fmt gray -s ${width}x${height} -r ${frameRate} -probesize 32 -i - -f lavfi -i sine=r=48000
      -c:v libx264 -preset veryfast -pix_fmt yuv420p -b:v 1000k -maxrate 1000k -bufsize 1000k -g ${keyframeS * frameRate} -c:a aac -f flv`;
    const encoder = spawn('ffmpeg', [...options.split(/\s+/), `${rtmpUrl}/${streamKey}`], {
      stdio: ['pipe', 'ignore', 'inherit'],
    });
    encoder.stdin.on('error', () => undefined);
    const startMs = performance.now();
    let frames = 0;
    const timer = setInterval(() => {
      for (; frames < ((performance.now() - startMs) / 1000) * frameRate; frames++)
        encoder.stdin.write(drawFrame());
    }, 10);
    return () => (clearInterval(timer), encoder.kill('SIGKILL'));
  },
  async browser({ browser, site, token, id, keyframeS }) {
    const page = await openStage(browser, site, token, id, (context) =>
      context.addInitScript(installCamera, { ...PICTURE, keyframeS }),
    );
    await page.getByRole('button', { name: 'Turn on camera' }).click();
    await page.getByRole('button', { name: 'Start broadcast' }).click();
    return () => page.context().close();
  },
};

export async function* measureOn(site) {
  const args = [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    '--mute-audio',
  ];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const [token, viewerToken] = [await site.logIn('artist'), await site.logIn('viewer')];
  try {
    for (const [via, keyframeS] of CASES) {
      const { _id: id } = await site.call('/event/create', { token, body: { isInstant: true } });
      const viewer = await openStage(browser, site, viewerToken, id);
      const stop = await SENDERS[via]({ browser, site, token, id, keyframeS });
      try {
        await viewer.waitForFunction(
          () => document.querySelector('video')?.played.length > 0,
          null,
          { timeout: MINUTE_MS },
        );
        await viewer.waitForTimeout(SETTLE_MS);
        const { delaysMs, stalls } = await viewer
          .locator('video')
          .evaluate(watchClock, { ...PICTURE, lengthMs: MINUTE_MS });
        const { signal } = (await site.call(`/api/events/${id}`, { token })).data;
        const medianS = delaysMs.sort((a, b) => a - b)[delaysMs.length >> 1] / 1000;
        yield {
          measure: `Live delay from ${via === 'rtmp' ? 'RTMP' : 'the browser'}, keyframes ${keyframeS} s apart (${signal?.passedThrough ? 'passed through' : 'encoded again'})`,
          figure: `${medianS.toFixed(2)} s, stalls: ${stalls}`,
          target: `at most ${TARGET_S} s, no stall`,
          met: medianS <= TARGET_S && stalls === 0,
        };
      } finally {
        await stop();
        await viewer.context().close();
        // Cancelled, not ended, so that no replay is transcoded during the next case.
        await site.call(`/api/events/${id}/cancel`, { token, body: {} });
      }
    }
  } finally {
    await browser.close();
  }
}

export default async function live() {
  const site = await startSite();
  const rows = [];
  try {
    for await (const row of measureOn(site)) rows.push(row);
  } finally {
    await site.stop();
  }
  return rows;
}
