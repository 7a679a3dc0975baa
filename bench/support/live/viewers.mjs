// Pages that watch the clock's show, and the figures in what they saw.
import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { findChromium } from '../../../scripts/setup/programs.mjs';
import { median } from '../figures.mjs';
import { clipOf, words } from './clip.mjs';
import { CLOCK, installWatcher } from './clock.mjs';

/** A picture that stands still for this long has stalled, whatever the player says. */
const STALL_MS = 300;
/** The offset of the sound is the median of this many beeps in a row, at its worst. */
const BEEPS_A_STRETCH = 15;
/** How long before the speakers we hear what an element plays from a file or from HLS. */
let leadMs = 0;

export const launch = ({ args = [], executablePath = findChromium() } = {}) =>
  chromium.launch({
    executablePath,
    args: [
      '--use-fake-device-for-media-stream',
      '--autoplay-policy=no-user-gesture-required',
      '--mute-audio',
      ...args,
    ],
  });

/** The window is small, as painting without a GPU would cost more than all the rest. */
export async function openPage(
  browser,
  url,
  { token, scripts = [], width = 400, height = 600 } = {},
) {
  const context = await browser.newContext({
    viewport: { width, height },
    reducedMotion: 'reduce',
    permissions: ['camera', 'microphone'],
  });
  const session = token && {
    name: 'houselights_session',
    value: `token=${token}`,
    url: new URL(url).origin,
  };
  if (token) await context.addCookies([session]);
  for (const script of scripts) await context.addInitScript(script, CLOCK);
  const page = await context.newPage();
  if (process.env.LIVE_TRACE) {
    page.on('pageerror', (error) => console.error(`    page: ${error.message}`));
    page.on(
      'console',
      (line) =>
        line.type() === 'error' && console.error(`    page: ${line.text()} ${line.location().url}`),
    );
  }
  await page.goto(url);
  return page;
}

export const withoutWebRtc = () => void delete window.RTCPeerConnection;

export const openViewer = (browser, url, { scripts = [], ...options } = {}) =>
  openPage(browser, url, { ...options, scripts: [installWatcher, ...scripts] });

export const seenBy = (page) => page.evaluate(() => window.seen);

/** The first frame after `fromMs` of a picture that then moves, from this source or any. */
export async function playing(page, source, { fromMs = 0, timeout = 20_000 } = {}) {
  const found = await page
    .waitForFunction(
      ([source, fromMs]) => {
        const frames = window.seen.frames.filter(
          (one) => one.atMs > fromMs && one.source === (source ?? one.source),
        );
        return frames.find((one, index) => frames[index + 2]?.atMs - one.atMs < 700);
      },
      [source, fromMs],
      { polling: 250, timeout },
    )
    .catch(async () => {
      const [says, { frames, lastFrameMs }] = [await page.innerText('body'), await seenBy(page)];
      const details = JSON.stringify({
        lastFrameMs,
        last: frames.at(-1),
        says: says.slice(0, 300),
      });
      throw new Error(`Nothing played by ${source}.\n${details}`);
    });
  return found.jsonValue();
}

const wrapped = (value, period, least) => ((((value - least) % period) + period) % period) + least;

/** What a page saw between two moments, of a show whose clock read 0 at `originMs`. */
export function figuresOf(seen, { originMs, fromMs, toMs }) {
  const { loopMs, beatMs } = CLOCK;
  const within = (atMs) => atMs >= fromMs && atMs <= toMs;
  const frames = seen.frames
    .filter(({ atMs }) => within(atMs))
    .map((one) => ({ ...one, delayMs: wrapped(one.atMs - originMs - one.clockMs, loopMs, -100) }));
  if (frames.length === 0) throw new Error('A viewer saw no picture.');

  // Positive when the beep comes after its flash.
  const offsets = seen.beeps.filter(within).map((atMs) => {
    const { delayMs, source } = frames.find((one) => one.atMs > atMs - 100) ?? frames.at(-1);
    const playedMs = atMs + (source === 'hls' ? leadMs : 0);
    return wrapped(playedMs - delayMs - originMs - beatMs / 2, beatMs, -beatMs / 2);
  });
  const stretches = Math.max(1, Math.floor(offsets.length / BEEPS_A_STRETCH));
  const edge = (index) => Math.round((index * offsets.length) / stretches);
  const [offsetMs] = Array.from({ length: stretches }, (_, index) =>
    median(offsets.slice(edge(index), edge(index + 1))),
  ).sort((a, b) => Math.abs(b) - Math.abs(a));

  const gaps = [...seen.gaps, { atMs: toMs, lengthMs: toMs - seen.lastFrameMs }].filter(
    ({ atMs, lengthMs }) => within(atMs) && lengthMs >= STALL_MS,
  );
  const waits = seen.waits.filter(
    (atMs) =>
      within(atMs) && !gaps.some((gap) => atMs < gap.atMs && atMs > gap.atMs - gap.lengthMs - 100),
  );
  if (process.env.LIVE_TRACE) {
    const second = (atMs) => ((atMs - fromMs) / 1000).toFixed(1);
    const list = (name, values) => console.error(`    ${name}: ${values.join(' ')}`);
    const step = Math.ceil(frames.length / 40);
    list(
      'delays',
      frames.filter((_, index) => index % step === 0).map((one) => Math.round(one.delayMs)),
    );
    list('offsets', offsets.map(Math.round));
    list(
      'gaps',
      seen.gaps.map((gap) => `${second(gap.atMs)}s:${Math.round(gap.lengthMs)}`),
    );
    list('waits', seen.waits.map(second));
    list(
      'slow answers',
      seen.slow.map(
        ({ atMs, duration, name }) =>
          `${second(atMs)}s:${Math.round(duration)}:${name.split('/').at(-1)}`,
      ),
    );
    list(
      'rates',
      seen.rates
        .filter(({ atMs }) => within(atMs))
        .map(({ atMs, rate, loadedS }) => `${second(atMs)}s:${rate}×@${loadedS.toFixed(2)}`),
    );
  }
  return {
    delayS: median(frames.map(({ delayMs }) => delayMs)) / 1000,
    stalls: gaps.length + waits.length,
    stillS: gaps.reduce((sum, { lengthMs }) => sum + lengthMs, 0) / 1000,
    offsetMs,
    sources: [...new Set(frames.map(({ source }) => source))],
    sizes: frames.map(({ rows }) => rows).filter((rows, index, all) => rows !== all[index - 1]),
  };
}

/** Finds that lead by playing the clip as a file, whose sound and picture are in step. */
export async function calibrate(browser) {
  const args = words('-v error -i - -c copy -f matroska -');
  const file = execFileSync('ffmpeg', args, {
    input: clipOf('tuned').flv.subarray(0, 1_500_000),
    maxBuffer: Infinity,
    stdio: 'pipe',
  });
  const page = await openViewer(browser, 'about:blank');
  const fromMs = Date.now();
  await page.setContent(
    `<video autoplay width="384" src="data:video/x-matroska;base64,${file.toString('base64')}"></video>`,
  );
  await page.waitForFunction(() => window.seen.beeps.length > 1, null, { polling: 250 });
  const toMs = Date.now();
  leadMs = -figuresOf(await seenBy(page), { originMs: 0, fromMs, toMs }).offsetMs;
  await page.context().close();
}

export function describe({ delayS, stalls, offsetMs, sizes }) {
  const sound =
    offsetMs === undefined
      ? 'no sound'
      : `sound ${Math.abs(Math.round(offsetMs))} ms ${offsetMs < 0 ? 'early' : 'late'}`;
  const size = String(sizes) === String(CLOCK.height) ? '' : `, at ${sizes.join('p, ')}p`;
  return `${delayS.toFixed(2)} s, stalls: ${stalls}, ${sound}${size}`;
}
