import type { BrowserContext, Page } from '@playwright/test';
import { findProgram } from '../scripts/setup/programs.mjs';
import { logIn, logInAsNewUser } from './support/accounts';
import { shrinkCamera } from './support/camera';
import { expect, test } from './support/test';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const messages = (page: Page) => page.getByRole('log', { name: 'Messages' });

const picture = (page: Page) => page.locator('video[slot="media"]');
const HAS_MEDIAMTX = Boolean(findProgram('mediamtx'));
const BEST = HAS_MEDIAMTX ? 'whep' : 'hls';

/** Waits until the player shows a moving picture from that source. */
async function expectToPlay(page: Page, source = 'hls') {
  const video = page.locator(`[data-source="${source}"] video[slot="media"]`);
  const frames = () =>
    video.evaluateAll(([one]: HTMLVideoElement[]) =>
      one && !one.paused ? one.getVideoPlaybackQuality().totalVideoFrames : 0,
    );
  await expect.poll(frames, { timeout: 90_000, intervals: [250] }).toBeGreaterThan(15);
}

/** Rewinding frees the seat, "Live" takes one again, and losing it leaves the picture and its volume. */
async function leaveAndRegainTheFrontRows(page: Page) {
  const isSeat = (url: URL) => url.pathname.includes('whep');
  let [freed, seat] = [false, ''];
  page.on('response', (answer) => {
    if (!isSeat(new URL(answer.url())) || !answer.ok()) return;
    if (answer.request().method() === 'DELETE') freed = true;
    else seat = new URL(answer.headers().location, answer.url()).href;
  });
  await expectToPlay(page, BEST);
  await picture(page).evaluate((video: HTMLVideoElement) => (video.volume = 0.5));
  await page.locator('media-controller').hover();
  await page.locator('media-seek-backward-button').click();
  await expectToPlay(page, 'hls');
  await expect.poll(() => freed).toBe(HAS_MEDIAMTX);

  await page.locator('media-controller').hover({ position: { x: 20, y: 80 } });
  await button(page, 'seek to live').click();
  await expect(page.locator('media-live-button')).toHaveAccessibleName('playing live');
  await expectToPlay(page, BEST);
  if (!HAS_MEDIAMTX) return;

  await page.route(isSeat, (route) => route.fulfill({ status: 409 }));
  await page.request.delete(seat);
  await expectToPlay(page, 'hls');
  await expect(picture(page)).toHaveJSProperty('volume', 0.5);
  await page.unrouteAll();
}

async function say(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
}

async function takeSeat(context: BrowserContext, id: string, withTicket: boolean) {
  const { headers, userName } = await logInAsNewUser(context);
  if (withTicket) {
    const data = { itemType: 'program', itemId: id, method: 'tokens' };
    await expect(
      await context.request.post('/api/purchases', {
        data,
        headers: { ...headers, 'idempotency-key': id },
      }),
    ).toBeOK();
  }
  const page = await context.newPage();
  await page.goto(`/program/${id}/play`);
  return { page, userName };
}

test('a ticketed show is announced, broadcast, watched, moderated and replayed', async ({
  page: host,
  context,
  newContext,
}) => {
  test.slow();
  await logIn(context, 'subscriber@example.com');
  await host.addInitScript(shrinkCamera);
  await host.goto('/event');
  await host.getByLabel('Title').fill('Kitchen Table Concert');
  await host.getByLabel('Description').fill('One guitar and a kettle.');
  await host.getByLabel('Date', { exact: true }).fill(`${new Date().getFullYear() + 1}-06-01`);
  await host.getByLabel('Time', { exact: true }).fill('20:00');
  await host.getByLabel('Private').check();
  await host.getByLabel('Pay-per-view').check();
  await host.getByLabel('Event price').fill('10');
  await button(host, 'Create event').click();
  const id = (await host.getByRole('textbox', { name: 'Invitation link' }).inputValue())
    .split('/')
    .at(-1);

  const outsider = await takeSeat(await newContext(), id, false);
  const fan = await takeSeat(await newContext(), id, true);
  const moderator = await takeSeat(await newContext(), id, false);
  await expect(fan.page.getByText('The show starts in')).toBeVisible();

  await button(host, 'Turn on camera').click();
  await button(host, 'Start rehearsal').click();
  await expect(host.getByText('Rehearsing', { exact: true })).toBeVisible();
  await expect(fan.page.getByText('The show starts in')).toBeVisible();
  await button(host, 'Go on air').click();
  await host.getByRole('dialog').getByRole('button', { name: 'Go on air' }).click();
  await expectToPlay(fan.page, BEST);
  await expect(host.getByText(/1 watching · [\d,]+ kbit\/s/)).toContainText(
    HAS_MEDIAMTX ? 'by WHIP' : 'by WebSocket',
  );

  await outsider.page.reload();
  await outsider.page.getByRole('link', { name: /Get a ticket/ }).click();
  await expect(outsider.page).toHaveURL(`/program/${id}/purchase`);
  await outsider.page.close();

  await button(host, 'Room tools').click();
  await host.getByLabel('A new moderator’s username').fill(moderator.userName);
  await button(host, 'Add').click();
  await button(host, 'Back to the chat').click();
  await expect(messages(host)).toContainText('is now a moderator');
  await moderator.page.reload();
  await expectToPlay(moderator.page, BEST);

  await button(fan.page, 'Tip the host').click();
  await button(fan.page, 'Tip 5 GLOW').click();
  await say(fan.page, 'Play <b>louder</b>');
  await expect(messages(host)).toContainText(`${fan.userName} tipped 5 GLOW`);
  await expect(messages(moderator.page)).toContainText('Play <b>louder</b>');
  await button(moderator.page, `Moderate ${fan.userName}`).last().click();
  await button(moderator.page, 'Time out 5 min').click();
  await expect(fan.page.getByText('You are timed out.')).toBeVisible();
  await button(host, 'Room tools').click();
  await button(host, 'Remove').click();
  await expect(moderator.page.getByText('You need a ticket')).toBeVisible();
  await moderator.page.close();

  await leaveAndRegainTheFrontRows(fan.page);
  await expectToPlay(fan.page, BEST);

  await button(host, 'End show').click();
  await host.getByRole('dialog').getByRole('button', { name: 'End show' }).click();
  await expect(fan.page.getByText('Replay', { exact: true }).first()).toBeVisible();
  await fan.page.reload();
  await expectToPlay(fan.page);
  expect(
    await picture(fan.page).evaluate((video: HTMLVideoElement) => Number.isFinite(video.duration)),
  ).toBe(true);

  const admin = await (await newContext()).newPage();
  await logIn(admin.context(), 'admin@example.com');
  await admin.goto('/admin/orders');
  await button(admin, 'Pay the host').click();
  await admin.getByRole('dialog').getByRole('button', { name: 'Pay the host' }).click();
  await expect(admin.getByText('The host is paid.')).toBeVisible();

  await host.goto('/my-faves/events');
  await expect(host.getByRole('link', { name: /Kitchen Table Concert/ }).first()).toBeVisible();
});

test('Go Live Now opens the stage, and stops it again', async ({ page, context }) => {
  await logIn(context, 'artist@example.com');
  await page.goto('/');
  const choose = async (name: RegExp) => {
    await page
      .getByRole('banner')
      .getByRole('button', { name: /Events/ })
      .click();
    await page.getByRole('menuitem', { name }).click();
  };
  await choose(/Go Live Now/);
  await page.getByRole('tab', { name: 'OBS or an encoder' }).click();
  await expect(page.getByRole('textbox', { name: 'Server', exact: true })).toHaveValue(
    /^rtmp:\/\/.+\/live$/,
  );
  await expect(page.getByRole('textbox', { name: 'WHIP server' })).toHaveCount(
    Number(HAS_MEDIAMTX),
  );
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, HAS_MEDIAMTX ? 'Copy SRT address' : 'Copy server').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(HAS_MEDIAMTX ? /^srt:\/\/.+streamid=/ : /^rtmp:/);
  await choose(/Stop Live/);
  await expect(page.getByRole('dialog')).toContainText('there will be no replay');
  await button(page, 'Not now').click();
  await choose(/Stop Live/);
  await page.getByRole('dialog').getByRole('button', { name: 'End show' }).click();
  await expect(page.getByText('This show did not take place')).toBeVisible();
});

test('the demo’s show is on air', async ({ page, context }) => {
  await logInAsNewUser(context);
  await page.goto('/live');
  await page
    .getByRole('link', { name: /The All-Night Session/ })
    .first()
    .click();
  await page.getByRole('link', { name: 'Watch live' }).click();
  await expect(messages(page)).toContainText('Hello from the night shift');
  await expectToPlay(page);

  for (const height of [740, 640]) {
    await page.setViewportSize({ width: 360, height });
    await page.evaluate(() => scrollTo(0, 0));
    const field = page.getByRole('textbox', { name: 'Message' });
    const latest = messages(page).locator('> :last-child');
    for (const part of [picture(page), latest, field])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});
