// The clock's show on our own site: from each kind of source, to the real play page.
import { setTimeout as delay } from 'node:timers/promises';
import { findProgram } from '../../../scripts/setup/programs.mjs';
import { sendClip } from './clip.mjs';
import { installCamera } from './clock.mjs';
import { sampleCores } from './cores.mjs';
import { figuresOf, openPage, openViewer, playing, seenBy, withoutWebRtc } from './viewers.mjs';

/** A player that has just started is still finding its distance from the edge. */
const SETTLE_MS = 5000;
const FALLBACK_S = 3;
export const SHORT_SECONDS = Math.min(Number(process.env.LIVE_SECONDS ?? 30), 30);
export const WITHOUT_MEDIAMTX = { MEDIAMTX: 'off' };

export function needMediaMtx() {
  if (!findProgram('mediamtx')) throw new Error('it needs mediamtx on the PATH');
}

const fromEncoder =
  (kind, addressOf) =>
  async ({ site, token, id }) =>
    sendClip(kind, addressOf(await site.call(`/api/events/${id}/ingest`, { token })));
const rtmp = ({ rtmpUrl, streamKey }) => `${rtmpUrl}/${streamKey}`;

async function fromStage({ browser, url, token }, ...scripts) {
  const page = await openPage(browser, url, { token, scripts: [installCamera, ...scripts] });
  await page.getByRole('button', { name: 'Turn on camera' }).click();
  await page.getByRole('button', { name: 'Start broadcast' }).click();
  return { originMs: 0, stop: () => page.context().close() };
}

const SENDERS = {
  whip: fromStage,
  socket: fromStage,
  relayed: (stage) => fromStage(stage, withoutWebRtc),
  rtmp: fromEncoder('tuned', rtmp),
  obs: fromEncoder('obs', rtmp),
  srt: fromEncoder('tuned', ({ srtUrl }) => srtUrl),
};

/** Puts a show on air. `event` announces it; without one it is free and opens at once. */
export async function startShow(site, browser, from, { event } = {}) {
  const token = await site.logIn('artist');
  const { _id: id } = await site.call('/event/create', {
    token,
    body: event ?? { isInstant: true },
  });
  const url = `${site.url}/program/${id}/play`;
  const sender = await SENDERS[from]({ site, browser, token, id, url });
  const pages = [];
  const signal = async () => (await site.call(`/api/events/${id}`, { token })).data.signal;
  return {
    id,
    signal,
    originMs: sender.originMs,
    /** A viewer with a login of their own. For `hls`, their browser has no WebRTC. */
    async viewer(source, { scripts = [], ...options } = {}) {
      const page = await openViewer(browser, url, {
        ...options,
        token: options.token ?? (await site.logIn('viewer')),
        scripts: source === 'hls' ? [withoutWebRtc, ...scripts] : scripts,
      });
      pages.push(page);
      return page;
    },
    async onAir() {
      for (let tries = 0; !(await signal()); tries++, await delay(200))
        if (tries > 150) throw new Error(`Nothing arrived from ${from}.`);
    },
    async stop() {
      await Promise.all([sender.stop(), ...pages.map((page) => page.context().close())]);
      // Cancelled, not ended, so that no replay is transcoded during the next case.
      await site.call(`/api/events/${id}/cancel`, { token, body: {} });
    },
  };
}

/** The figures of a show's `viewers`, by source, all over the same stretch of time. */
export async function watchFor(seconds, { viewers, originMs }, onPlaying) {
  const each = async (act) =>
    Object.fromEntries(
      await Promise.all(
        Object.entries(viewers).map(async ([source, page]) => [source, await act(page, source)]),
      ),
    );
  await each((page, source) => playing(page, source));
  onPlaying?.();
  await delay(SETTLE_MS);
  const cores = process.env.LIVE_TRACE && sampleCores(process.pid);
  const fromMs = Date.now();
  await delay(seconds * 1000);
  const toMs = Date.now();
  if (cores)
    console.error(
      '    cores:',
      cores()
        .filter(({ cores }) => cores > 0.01)
        .map(({ name, cores }) => `${name} ${cores.toFixed(2)}`)
        .join(', '),
    );
  return each(async (page) => figuresOf(await seenBy(page), { originMs, fromMs, toMs }));
}

/** Runs in a page: when it was asked for, and when it first asked to play. */
const beginnings = () =>
  [0, performance.getEntries().find(({ name }) => name.endsWith('/playback')).startTime].map(
    (ms) => performance.timeOrigin + ms,
  );

/** The time until a page plays HLS: since `failedMs`, or else since it asked to play. */
export async function fallbackRow(cause, page, failedMs) {
  const { atMs } = await playing(page, 'hls', { fromMs: failedMs });
  const [openedMs, fromMs] = failedMs ? [undefined, failedMs] : await page.evaluate(beginnings);
  const withLoad = openedMs
    ? `, or ${((atMs - openedMs) / 1000).toFixed(1)} s with loading the page`
    : '';
  await delay(1500);
  const { lastFrameMs, frames } = await seenBy(page);
  const goesOn = Date.now() - lastFrameMs < 500 && frames.at(-1).source === 'hls';
  const seconds = (atMs - fromMs) / 1000;
  return {
    measure: `Playing HLS with ${cause}`,
    figure: `${seconds.toFixed(1)} s${withLoad}${goesOn ? '' : ', but it did not go on'}`,
    target: `within ${FALLBACK_S} s`,
    met: goesOn && seconds <= FALLBACK_S,
  };
}
