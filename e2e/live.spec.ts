import type { BrowserContext, Page } from '@playwright/test';
import { logIn, logInAsNewUser } from './support/accounts';
import { expect, test } from './support/test';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const messages = (page: Page) => page.getByRole('log', { name: 'Messages' });

/** Waits until the player has shown a second of moving picture. */
async function expectToPlay(page: Page) {
  const playedS = () =>
    page
      .locator('video[slot="media"]')
      .evaluate(({ played }: HTMLVideoElement) =>
        played.length ? played.end(played.length - 1) - played.start(0) : 0,
      );
  await expect(page.locator('video[slot="media"]')).toBeAttached({ timeout: 90_000 });
  await expect.poll(playedS, { timeout: 90_000 }).toBeGreaterThan(1);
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
  await expectToPlay(fan.page);
  await expect(host.getByText(/1 watching · [\d,]+ kbit\/s/)).toBeVisible();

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
  await expectToPlay(moderator.page);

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

  await button(host, 'End show').click();
  await host.getByRole('dialog').getByRole('button', { name: 'End show' }).click();
  await expect(fan.page.getByText('Replay', { exact: true }).first()).toBeVisible();
  await fan.page.reload();
  await expectToPlay(fan.page);
  expect(
    await fan.page
      .locator('video[slot="media"]')
      .evaluate((video: HTMLVideoElement) => Number.isFinite(video.duration)),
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
  await expect(page.getByRole('textbox', { name: 'Server' })).toHaveValue(/^rtmp:\/\/.+\/live$/);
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
    for (const part of [page.locator('video[slot="media"]'), latest, field])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});
