// Against local stand-ins for Facebook's SDK and Graph API.
import { startFacebookStandIn } from '../apps/server/src/testing/standIn';
import { mailedLink } from './support/accounts';
import { accountButton } from './support/loginForm';
import { startSite } from './support/site';
import { expect, test } from './support/test';

test.use({
  baseURL: [
    async ({ browserName: _ }, use) => {
      const graph = await startFacebookStandIn();
      // With no ffmpeg on the PATH it spends nothing on clips.
      const site = await startSite({
        ...graph.env,
        FACEBOOK_SDK_URL: `${graph.url}/sdk.js`,
        DEMO_CHAIN: 'false',
        PATH: '',
      });
      await use(site.url);
      await Promise.all([site.stop(), graph.close()]);
    },
    { scope: 'test', timeout: 360_000 },
  ],
});

async function pressFacebook(page, authResponse) {
  await page.route('**/sdk.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `FB = { init() {}, login: (done) => done(${JSON.stringify({ authResponse })}) }; fbAsyncInit();`,
    }),
  );
  await page.goto('/my-faves');
  await page.getByRole('button', { name: 'Continue with Facebook' }).click();
}

test('a Facebook user cancels, tries again, gives the missing email, and logs in by Facebook from then on', async ({
  page,
  context,
  request,
}) => {
  await pressFacebook(page, null);
  await expect(page.getByText('User cancelled login or did not fully authorize.')).toBeVisible();

  const grant = { userID: '77', accessToken: 'our-app:77:' };
  await pressFacebook(page, grant);
  await expect(page).toHaveURL(/\/update-user-info\?token=/);
  await expect(page.getByRole('heading', { name: 'Nearly there' })).toBeVisible();
  await page.getByLabel('User name').fill('noor_listens');
  await page.getByRole('textbox', { name: 'Email' }).fill('noor@example.test');
  await page.getByLabel('Month').selectOption('April');
  await page.getByLabel('Day').fill('9');
  await page.getByLabel('Year').fill('1990');
  await page.getByRole('radio', { name: 'Female' }).check();
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.goto(await mailedLink(request, 'noor@example.test', /^\/login\//));
  await page.getByRole('button', { name: /Skip/ }).click();
  await expect(accountButton(page)).toBeVisible();

  await context.clearCookies();
  await pressFacebook(page, grant);
  await expect(page).toHaveURL(/\/my-faves/);
  await expect(accountButton(page)).toHaveAccessibleName(/noor_listens/);
});
