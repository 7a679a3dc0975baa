/** How soon a viewer whom WebRTC fails is on HLS, and how soon one who loses their right loses the picture. */
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { familyOf } from './support/live/cores.mjs';
import { fallbackRow, needMediaMtx, startShow } from './support/live/shows.mjs';
import { launch, playing, seenBy } from './support/live/viewers.mjs';
import { createFans, payTokens } from './support/fans.mjs';
import { startSite } from './support/site.mjs';

const CUT_OFF_S = 5;
/** Longer than HLS would need to take over, if it wrongly did. */
const DARK_MS = 3000;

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
    async function seated() {
      const fan = await arrive();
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

    const { page } = await seated();
    const { pid } = familyOf(site.pid).find(({ name }) => name === 'mediamtx');
    const killedMs = Date.now();
    process.kill(pid, 'SIGKILL');
    rows.push(await fallbackRow('MediaMTX killed', page, killedMs));
    await show.stop();
    return rows;
  } finally {
    await browser.close();
    await site.stop();
  }
}
