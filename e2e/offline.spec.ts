import { logInAsNewUser } from './support/accounts';
import { demoItem } from './support/catalogue';
import { expect, test } from './support/test';

const offline = (page) => page.getByText('You’re offline');

test('offline, the page stays, says so, and carries on', async ({
  page,
  context,
  request,
  faults,
}) => {
  await logInAsNewUser(context);
  const article = await demoItem(request, 'blogs');
  const words = `Written in a tunnel ${crypto.randomUUID()}`;
  await page.goto(`/blog/${article._id}`);
  const field = page.getByLabel('Add a comment');
  await field.fill(words);
  await page.evaluate(() => (window.neverReloaded = true));

  await context.setOffline(true);
  await page.getByRole('button', { name: 'Post', exact: true }).click();
  await expect(page.getByText('will not post it twice')).toBeVisible();
  await page.getByRole('banner').getByRole('button', { name: 'Search' }).click();
  await expect(offline(page)).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByRole('combobox', { name: 'Search' })).toBeVisible();
  await expect(offline(page)).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(field).toHaveValue(words);

  await context.setOffline(true);
  await page.getByRole('banner').getByRole('link', { name: 'Stars' }).click();
  await expect(offline(page)).toBeVisible();
  await expect(field).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByRole('heading', { name: 'Stars', level: 1 })).toBeVisible();
  await page.goBack();
  await expect(field).toHaveValue(words);
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);

  // A connection that the browser believes in, but that carries nothing.
  await page.route('**/*', (route) => route.abort());
  await page.getByRole('banner').getByRole('link', { name: 'Channels' }).click();
  await expect(offline(page)).toBeVisible();
  await page.unroute('**/*');
  await expect(page.getByRole('heading', { name: 'Channels', level: 1 })).toBeVisible();
  expect(faults.splice(0).filter((fault) => !/net::ERR_|dynamically imported/.test(fault))).toEqual(
    [],
  );
});

test('the HttpOnly cookie alone keeps a fan signed in', async ({ page, context }) => {
  const { userName } = await logInAsNewUser(context);
  await context.clearCookies({ name: 'houselights_session' });
  await page.goto('/my-purchases');
  await expect(page.getByRole('banner')).toContainText(userName);
});

test('an address that cannot be decoded shows the 404 page', async ({ page }) => {
  expect((await page.goto('/video/%E0%A4%A')).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Page Not Found' })).toBeVisible();
});
