import { logIn, logInAsNewUser } from './support/accounts';
import { startSite } from './support/site';
import { expect, test } from './support/test';

let site;
test.beforeAll(async () => {
  test.setTimeout(300_000);
  site = await startSite({ DEMO_CHAIN: 'false' });
});
test.afterAll(() => site.stop());

test('the server restarts during a show, and host, viewer and chat recover unaided', async ({
  browser,
}) => {
  test.slow();
  // These pages are not watched for console errors: every call made meanwhile is one.
  const host = await (await browser.newContext({ baseURL: site.url })).newPage();
  const fan = await (await browser.newContext({ baseURL: site.url })).newPage();
  await logIn(host.context(), 'artist@example.com');
  await logInAsNewUser(fan.context());
  await host.goto('/');
  await host.getByRole('button', { name: 'Events' }).click();
  await host.getByRole('menuitem', { name: /Go Live Now/ }).click();
  await host.getByRole('button', { name: 'Turn on camera' }).click();
  await host.getByRole('button', { name: 'Start broadcast' }).click();
  await fan.goto(host.url());

  const positionS = () => fan.locator('video[slot=media]').evaluate((video) => video.currentTime);
  async function expectToAdvance() {
    let lastS = Infinity;
    let advances = 0;
    await expect(async () => {
      const nowS = await positionS();
      [advances, lastS] = [nowS > lastS ? advances + 1 : 0, nowS];
      expect(advances).toBeGreaterThanOrEqual(8);
    }).toPass({ intervals: [1000], timeout: 150_000 });
  }
  await expectToAdvance();

  await site.restart(() => expect(fan.getByText('Reconnecting…').first()).toBeVisible());

  await expect(host.getByText(/1 watching · [\d,]+ kbit\/s/)).toBeVisible({ timeout: 90_000 });
  await expectToAdvance();
  await fan.getByRole('textbox', { name: 'Message' }).fill('Still here');
  await fan.keyboard.press('Enter');
  await expect(host.getByRole('log', { name: 'Messages' })).toContainText('Still here');
  await Promise.all([host, fan].map((page) => page.context().close()));
});
