import { logInAsNewUser } from './support/accounts';
import { demoItem } from './support/catalogue';
import { openBreakableDatabase } from './support/database';
import { startSite } from './support/site';
import { expect, test } from './support/test';

const press = (scope, name) => scope.getByRole('button', { name }).click();

async function balance(request, { headers }) {
  return (await (await request.post('/api/user/updateBalance', { headers })).json()).balance.GLOW;
}

test('a garment’s form outlasts the card page, and a payment whose answer is lost is made once', async ({
  page,
  context,
  request,
  faults,
}) => {
  const fan = await logInAsNewUser(context);
  const garment = await demoItem(request, 'clothes', ({ physical }) => physical);
  const { size } = garment.sizes.find(({ stock }) => stock > 0);
  const typed = {
    'Recipient’s name': 'Robin Avery',
    'State or region': 'Oregon',
    City: 'Portland',
    'ZIP or postcode': '97205',
    Address: '12 Lantern Row',
  };
  await page.goto(`/clothes-purchase/${garment._id}`);
  await page.getByRole('radio', { name: size, exact: true }).check();
  for (const [label, text] of Object.entries(typed))
    await page.getByLabel(label, { exact: true }).fill(text);
  await page.locator('input[name=shipping_telephone]').fill('+1 212 555 0123');
  await page.getByRole('radio', { name: /Card/ }).check();
  await press(page, /^Pay /);
  await press(page.getByRole('dialog'), 'Continue to card');
  await press(page, /Decline/);
  await expect(page.getByText('The card was declined')).toBeVisible();
  await page.reload();
  for (const [label, text] of Object.entries(typed))
    await expect(page.getByLabel(label, { exact: true })).toHaveValue(text);
  await expect(page.getByRole('radio', { name: /Card/ })).toBeChecked();

  await page.route('**/api/purchases', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.getByRole('radio', { name: /GLOW/ }).check();
  await press(page, /^Pay .* GLOW/);
  await press(page.getByRole('dialog'), 'Pay now');
  await expect(page.getByRole('heading', { name: 'It’s yours' })).toBeVisible();
  expect(await balance(request, fan)).toBe(1000 - garment.price.cents / 5);
  // The address still names the declined order.
  await page.reload();
  await expect(page.getByRole('heading', { name: 'It’s yours' })).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringMatching('ERR_FAILED')]);
});

// PGlite has no connection to cut.
const serverUrl = process.env.TEST_DATABASE_URL;
if (serverUrl) {
  test.describe('on PostgreSQL', () => {
    let database, site;
    test.beforeAll(async () => {
      test.setTimeout(300_000);
      database = await openBreakableDatabase(serverUrl);
      site = await startSite({ DEMO_CHAIN: 'false', PATH: '', DATABASE_URL: database.url });
    });
    test.afterAll(() => site.stop().finally(database.close));

    test('a donation whose COMMIT is never answered is charged once, and shown as made', async ({
      browser,
    }) => {
      // This page is not watched for console errors: the 503 is one.
      const context = await browser.newContext({ baseURL: site.url });
      const page = await context.newPage();
      const fan = await logInAsNewUser(context);
      const star = await demoItem(context.request, 'stars');
      await page.goto(`/donation?to=${star._id}`);
      await page.locator('input[name=amount]').fill('5');
      await press(page, 'Donate');
      database.cutAfterCommit();
      await press(page.getByRole('dialog'), 'Pay now');
      await expect(page.getByRole('heading', { name: 'Thank you' })).toBeVisible();
      expect([database.wasCut(), await balance(context.request, fan)]).toEqual([true, 900]);
      await context.close();
    });
  });
}
