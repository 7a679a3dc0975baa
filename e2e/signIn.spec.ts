import { randomInt } from 'node:crypto';
import { logInAsNewUser, mailedLink, PASSWORD } from './support/accounts';
import { accountButton, submitLogin } from './support/loginForm';
import { expect, test } from './support/test';

const FREE_VIDEO = 'Velvet Hours: Live at the Lantern';

test('a visitor signs up, follows the mailed link, logs in and watches a video', async ({
  page,
  request,
}) => {
  const userName = `fan${randomInt(1e9, 1e10)}`;
  const email = `${userName}@example.test`;
  await page.goto('/');
  await page.getByRole('link', { name: 'Sign up', exact: true }).click();
  await page.getByLabel('User name').fill(userName);
  await page.getByLabel('Email', { exact: true }).fill(`${userName}@exmaple.test`);
  await page.getByLabel('Month').selectOption('April');
  await page.getByLabel('Day').fill('9');
  await page.getByLabel('Year').fill('1990');
  await page.getByRole('radio', { name: 'Female' }).check();
  await page.getByRole('combobox', { name: 'Country' }).fill('Portu');
  await page.getByRole('option', { name: 'Portugal' }).click();
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Confirm password', { exact: true }).fill(PASSWORD);
  await page.getByRole('checkbox', { name: /I accept/ }).check();
  await page.getByRole('button', { name: 'Create account' }).click();

  await expect(page).toHaveURL('/login/user-welcome-page/');
  await page.getByRole('button', { name: 'Wrong address?' }).click();
  await page.getByLabel('Correct email').fill(email);
  await page.getByRole('button', { name: 'Send the link there' }).click();
  await expect(page.getByText(`A link is on its way to ${email}.`)).toBeVisible();
  await page.getByRole('link', { name: /inbox/ }).click();
  await page.getByRole('link', { name: /\/login\/[0-9a-f]+/ }).click();
  await page.getByRole('button', { name: /Skip/ }).click();
  await accountButton(page).click();
  await expect(page.getByRole('combobox', { name: 'Country' })).toHaveValue('Portugal');
  await page.getByRole('button', { name: 'LOG OUT' }).click();
  await page
    .getByRole('dialog')
    .filter({ hasText: 'Are you sure' })
    .getByRole('button', { name: 'LOG OUT' })
    .click();

  await page.getByRole('link', { name: 'Log in', exact: true }).click();
  await submitLogin(page, userName);
  await expect(accountButton(page)).toBeVisible();

  // The demo's clips are transcoded in the background.
  const { data: user } = await (
    await request.post('/auth/log-in', { data: { emailOrName: email, password: PASSWORD } })
  ).json();
  const { data: videos } = await (await request.get('/api/videos?limit=100')).json();
  const { _id } = videos.find(({ title }) => title === FREE_VIDEO);
  const headers = { authorization: `Bearer ${user.accessToken}` };
  await expect(async () =>
    expect(await request.get(`/api/videos/${_id}/playback`, { headers })).toBeOK(),
  ).toPass();

  await page.locator(`main a[href="/video/${_id}"]`).first().click();
  await page.locator(`main a[href="/video/${_id}/play"]`).first().click();
  await expect
    .poll(() => page.locator('video').evaluate((video: HTMLVideoElement) => video.currentTime))
    .toBeGreaterThan(1);
});

test('a guest comes back to the page they wanted', async ({ page, newContext }) => {
  const { email } = await logInAsNewUser(await newContext());
  await page.goto('/user/billing-info?from=mail');
  await expect(page).toHaveURL('/login');
  await submitLogin(page, email, 'not the password');
  await expect(page.getByText('The email, user name or password is incorrect.')).toBeVisible();
  await submitLogin(page, ` ${email.toUpperCase()} `);
  await expect(page).toHaveURL('/user/billing-info?from=mail');
});

test('a link opened in another browser signs in there, and keeps the way back', async ({
  page,
  request,
}) => {
  const userName = `fan${randomInt(1e9, 1e10)}`;
  const email = `${userName}+shows@example.test`;
  const details = { birthDate: 0, gender: 'male', country: 'US', returnTo: '/user/2fa' };
  await request.post('/auth/sign-up', {
    data: { email, userName, password: PASSWORD, ...details },
  });
  await page.goto(await mailedLink(request, email, /^\/login\//));
  await expect(page).toHaveURL('/user/2fa');
  await expect(accountButton(page)).toBeVisible();
});

test('two tabs whose token expires at once refresh it once, and later sign out together', async ({
  context,
}) => {
  const { accessToken } = await logInAsNewUser(context);
  const tabs = [await context.newPage(), await context.newPage()];
  const refreshes: string[] = [];
  context.on(
    'request',
    (call) => call.url().endsWith('/api/auth/refresh') && refreshes.push(call.url()),
  );

  // Stands in for the token's 15 minutes, and holds each refusal until both tabs have earned one.
  const refused = new Set();
  let release = () => {};
  const bothRefused = new Promise<void>((resolve) => (release = resolve));
  await context.route('/api/**', async (route, call) => {
    if (call.headers().authorization !== `Bearer ${accessToken}`) return route.continue();
    if (refused.add(call.frame()).size === tabs.length) release();
    await bothRefused;
    return route.fulfill({
      status: 401,
      json: { error: 'Expired', details: { errorCode: 401004, canBeRefreshed: true } },
    });
  });
  await Promise.all(tabs.map((tab) => tab.goto('/user/user-info')));
  for (const tab of tabs) await expect(tab.getByText('This device')).toBeVisible();
  expect(refreshes).toHaveLength(1);

  await accountButton(tabs[0]).click();
  await tabs[0]
    .getByRole('navigation', { name: 'Account' })
    .getByRole('button', { name: 'LOG OUT' })
    .click();
  await tabs[0]
    .getByRole('dialog')
    .filter({ hasText: 'Are you sure' })
    .getByRole('button', { name: 'LOG OUT' })
    .click();
  for (const tab of tabs) await expect(tab).toHaveURL('/login');
});

test('a TV is paired from a phone, and signed out from My Account', async ({
  page,
  context,
  newContext,
}) => {
  await logInAsNewUser(context);
  const tv = await (await newContext()).newPage();
  const pairing = tv.waitForResponse('/api/pairing');
  await tv.goto('/tv');
  await page.goto((await (await pairing).json()).data.url);
  await page.getByRole('button', { name: 'Connect device' }).click();
  await expect(tv).toHaveURL('/user-interests');

  await page.getByRole('link', { name: 'See my devices' }).click();
  // The TV, and the session that confirmed the address.
  const others = page.getByRole('button', { name: /^Log out ./ });
  await expect(others).toHaveCount(2);
  await page.getByRole('button', { name: 'Log out TV or headset' }).click();
  await expect(others).toHaveCount(1);
  await tv.reload();
  await expect(tv.getByText('Your session has ended. Please log in again.')).toBeVisible();
});
