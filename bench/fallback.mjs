/** How soon a viewer whom WebRTC fails is on HLS, and how soon one who loses their right loses the picture. */
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { familyOf } from './support/live/cores.mjs';
import { fallbackRow, needMediaMtx, startShow } from './support/live/shows.mjs';
import { describe, figuresOf, launch, playing, seenBy } from './support/live/viewers.mjs';
import { createFans, payTokens } from './support/fans.mjs';
import { startSite, until } from './support/site.mjs';

const CUT_OFF_S = 5;
/** Longer than HLS would need to take over, if it wrongly did. */
const DARK_MS = 3000;
/** Longer than a host's browser needs to change to its socket. */
const RECOVERY_MS = 10_000;

/** Runs in a page, which then is like Firefox without its H.264 plug-in. */
function withoutH264() {
  const { codecs, ...rest } = RTCRtpReceiver.getCapabilities('video');
  RTCRtpReceiver.getCapabilities = () => ({
    ...rest,
    codecs: codecs.filter(({ mimeType }) => mimeType !== 'video/H264'),
  });
}

async function cutOffRow(cause, page, act) {
  const fromMs = Date.now();
  await act();
  let lastFrameMs;
  do {
    await delay(500);
    ({ lastFrameMs } = await seenBy(page));
  } while (Date.now() - lastFrameMs < DARK_MS && lastFrameMs - fromMs < 3000 * CUT_OFF_S);
  const seconds = Math.max(lastFrameMs - fromMs, 0) / 1000;
  await page.context().close();
  return {
    measure: `The last frame after ${cause}, on WebRTC`,
    figure: `${seconds.toFixed(1)} s`,
    target: `at most ${CUT_OFF_S} s`,
    met: seconds <= CUT_OFF_S,
  };
}

/** Presses one of the player's buttons, which should lead to that source. */
async function pressedRow(measure, page, button, source, { originMs }) {
  await page.locator('video').hover();
  await page.locator(button).click();
  const fromMs = Date.now();
  const { atMs } = await playing(page, source, { fromMs });
  // Long enough for a beep.
  await delay(2500);
  const figures = figuresOf(await seenBy(page), { originMs, fromMs: atMs, toMs: Date.now() });
  const figure = `${((atMs - fromMs) / 1000).toFixed(1)} s, then behind by ${describe(figures)}`;
  return { measure, figure };
}

/** Gives the moment. */
async function killMediaMtx(site) {
  const find = () => familyOf(site.pid).find(({ name }) => name === 'mediamtx');
  process.kill((await until('MediaMTX', find)).pid, 'SIGKILL');
  return Date.now();
}

/** The host loses the way in too, and nothing can play until their browser has found another. */
async function whipRow(site, browser) {
  const show = await startShow(site, browser, 'whip');
  const page = await show.viewer('whep');
  await playing(page, 'whep');
  const fromMs = await killMediaMtx(site);
  await delay(RECOVERY_MS);
  await playing(page, undefined, { fromMs: Date.now() });
  const { stillS } = figuresOf(await seenBy(page), { ...show, fromMs, toMs: Date.now() });
  await show.stop();
  return {
    measure: 'The picture stands still with MediaMTX killed under a host on WHIP',
    figure: `${stillS.toFixed(1)} s`,
  };
}

export default async function fallback() {
  needMediaMtx();
  const site = await startSite({ postgres: true, env: { FRONT_ROW_SEATS: 1 } });
  const browser = await launch();
  try {
    const start = new Date(Date.now() + 300_000).toISOString();
    const event = {
      title: 'Evening Set',
      description: 'Songs.',
      timezone: 'UTC',
      date: start.slice(0, 10),
      time: start.slice(11, 16),
      payPerView: true,
      coins: 5,
    };
    const show = await startShow(site, browser, 'rtmp', { event });
    const fans = await createFans(site, 5);
    await payTokens(
      site.db,
      fans.map(({ id }) => id),
      100,
    );
    async function arrive(options) {
      const { token } = fans.pop();
      const body = { itemType: 'program', itemId: show.id, method: 'tokens' };
      const { data: order } = await site.call('/api/purchases', {
        token,
        body,
        headers: { 'idempotency-key': randomUUID() },
      });
      return { token, order, page: await show.viewer('whep', { ...options, token }) };
    }
    async function seated(options) {
      const fan = await arrive(options);
      await playing(fan.page, 'whep');
      return fan;
    }
    async function turnedAway(cause, options) {
      const { page } = await arrive(options);
      const row = await fallbackRow(cause, page);
      await page.context().close();
      return row;
    }
    const admin = await site.logIn('admin');
    await show.onAir();
    const rows = [];

    const refunded = await seated();
    rows.push(await turnedAway('no seat left'));
    rows.push(
      await cutOffRow('a refund', refunded.page, () =>
        site.call(`/api/admin/orders/${refunded.order._id}/refund`, {
          token: admin,
          body: {},
        }),
      ),
    );
    rows.push(await turnedAway('no H.264 over WebRTC', { scripts: [withoutH264] }));
    const leaver = await seated();
    rows.push(
      await cutOffRow('a sign-out', leaver.page, () =>
        site.call('/api/auth/sign-out', { token: leaver.token, body: {} }),
      ),
    );

    // Wide enough to have a button for rewinding.
    const { page } = await seated({ width: 700 });
    rows.push(
      await pressedRow('On HLS after rewinding', page, 'media-seek-backward-button', 'hls', show),
      await pressedRow('On WebRTC after “Live”', page, 'media-live-button', 'whep', show),
    );
    rows.push(await fallbackRow('MediaMTX killed', page, await killMediaMtx(site)));
    await show.stop();
    rows.push(await whipRow(site, browser));
    return rows;
  } finally {
    await browser.close();
    await site.stop();
  }
}
