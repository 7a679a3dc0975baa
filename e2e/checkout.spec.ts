import { randomInt } from 'node:crypto';
import { logInAsNewUser, mailedLink, PASSWORD } from './support/accounts';
import { demoItem, waitForClip } from './support/catalogue';
import { accountButton } from './support/loginForm';
import { expect, test } from './support/test';

const PHONE = { width: 360, height: 740 };

const press = (scope, name) => scope.getByRole('button', { name }).click();

test('on a phone, a new fan is watching in three screens, with nothing typed but an address', async ({
  page,
  request,
}) => {
  const video = await demoItem(request, 'videos', ({ price }) => price?.cents === 499);
  const email = `fan${randomInt(1e9, 1e10)}@example.test`;
  const picker = page.locator('#tickets');
  await waitForClip(request, `/api/videos/${video._id}/preview`);
  await page.setViewportSize(PHONE);
  await page.goto(`/video/${video._id}`);
  await press(page, /^Buy ·/);
  await picker.getByLabel('Email', { exact: true }).fill(email);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await press(picker, 'Pay $4.99');
  await press(page, 'Decline the card');
  await expect(picker.getByText('The card was declined.')).toBeInViewport();
  await expect(picker.getByLabel('Email', { exact: true })).toHaveValue(email);

  await press(picker, 'Pay $4.99');
  await expect(page).toHaveURL(/\/checkout\/sandbox\//);
  await press(page, 'Pay $4.99');
  await expect(page).toHaveURL(`/video/${video._id}/play`);
  await expect
    .poll(() => page.locator('video').evaluate((player) => player.currentTime))
    .toBeGreaterThan(0);
  await expect(page.locator('main')).toContainText(email);
});

test('on a phone, a guest goes from a paid link through sign-up and the mail to paying and watching', async ({
  page,
  request,
  newContext,
}) => {
  const video = await demoItem(request, 'videos', ({ price }) => price?.cents === 499);
  const checkout = `/video/${video._id}/purchase`;
  const userName = `fan${randomInt(1e9, 1e10)}`;
  const email = `${userName}@example.test`;
  await page.setViewportSize(PHONE);
  await page.goto(`/video/${video._id}`);
  await expect(page.locator('main')).toContainText('$4.99');
  await page.locator('#tickets').getByRole('link', { name: 'Log in' }).click();
  await page.getByRole('link', { name: /Sign up|Create an account/i }).click();
  await page.getByLabel('User name', { exact: true }).fill(userName);
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Month').selectOption('April');
  await page.getByLabel('Day').fill('9');
  await page.getByLabel('Year').fill('1990');
  await page.getByRole('radio', { name: 'Female' }).check();
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Confirm password', { exact: true }).fill(PASSWORD);
  await page.getByRole('checkbox', { name: /I accept/ }).check();
  await press(page, 'Create account');
  await expect(page).toHaveURL('/login/user-welcome-page/');

  const fresh = await (await newContext()).newPage();
  await fresh.setViewportSize(PHONE);
  await fresh.goto(await mailedLink(request, email, /^\/login\//));
  await expect(fresh).toHaveURL(checkout);
  await press(fresh, 'Pay 99.80 GLOW');
  expect(await fresh.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await press(fresh.getByRole('dialog'), 'Pay now');
  await expect(fresh.getByRole('heading', { name: 'It’s yours' })).toBeVisible();
  await waitForClip(request, `/api/videos/${video._id}/preview`);
  await fresh.getByRole('link', { name: 'Watch now' }).click();
  await expect
    .poll(() => fresh.locator('video').evaluate((player) => player.currentTime))
    .toBeGreaterThan(0);
  await fresh.goto('/my-purchases/passes');
  // The question of interests waited until the purchase and the playback were over.
  await press(fresh, 'Skip for now');
  await expect(fresh.getByRole('list', { name: 'Passes' })).toContainText(video.title);
});

test('a user subscribes by card after a decline, cancels, and keeps access until the end date', async ({
  page,
  context,
  request,
}) => {
  const { headers } = await logInAsNewUser(context);
  const video = await demoItem(request, 'videos', ({ access }) => access === 'subscribers');
  const playback = () => request.get(`/api/videos/${video._id}/playback`, { headers });
  const onyx = page.getByRole('group', { name: 'ONYX' });
  const dialog = page.getByRole('dialog');
  let declined = false;
  async function payByCard(answer) {
    await expect(page.getByText('You have 1,000.00 GLOW')).toBeVisible();
    // The choice outlasts the declined card.
    if (declined) await expect(page.getByRole('radio', { name: /Card/ })).toBeChecked();
    else await page.getByRole('radio', { name: /Card/ }).check();
    declined = true;
    await press(onyx, 'Choose ONYX');
    await press(dialog, 'Continue to card');
    await press(page, answer);
  }

  await page.goto('/upgrade');
  await payByCard('Decline the card');
  await expect(page.getByText('The card was declined.')).toBeVisible();
  expect((await playback()).status()).toBe(403);
  await payByCard('Pay $4.99');
  await expect(onyx).toContainText('Current plan');

  await press(onyx, 'Cancel subscription');
  await press(dialog, 'Cancel subscription');
  await expect(dialog).toContainText('Subscription successfully canceled');
  await press(dialog, 'OK');
  await expect(onyx).toContainText('Yours until');
  const { data } = await (await request.get('/api/user/checkSubs', { headers })).json();
  expect(data).toMatchObject({ subscriptionType: null, canceled: true });
  expect(Date.parse(data.dateEnd) - Date.now()).toBeGreaterThan(27 * 86_400_000);

  await expect(async () => expect(await playback()).toBeOK()).toPass();
  await page.goto(`/video/${video._id}/play`);
  await expect(accountButton(page)).toBeVisible();
  await expect(page.locator('video')).toBeVisible();
});
