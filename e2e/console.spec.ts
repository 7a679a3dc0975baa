import { readFileSync } from 'node:fs';
import { logIn, logInAsNewUser } from './support/accounts';
import { startSite } from './support/site';
import { expect, test } from './support/test';

const HALL = JSON.parse(
  readFileSync(new URL('../brands/concert-hall.json', import.meta.url), 'utf8'),
);

const press = (within, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).click();

// A new name would show in every other test, so this one has a site to itself.
test.use({
  baseURL: [
    async ({ browserName: _ }, use) => {
      const site = await startSite({
        DEMO_CHAIN: 'false',
        PATH: '',
        ...(process.env.WEB_DIR && { WEB_DIR: process.env.WEB_DIR }),
      });
      await use(site.url);
      await site.stop();
    },
    { scope: 'test', timeout: 360_000 },
  ],
});

test('an admin rebrands, publishes, issues a code and takes down a comment, and finds each in the audit log', async ({
  page,
  context,
  newContext,
}) => {
  await logIn(context, 'admin@example.com');
  const open = (section: string) =>
    page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name: section }).click();
  const dialog = page.getByRole('dialog');

  await page.goto('/admin/settings');
  const brand = {
    ...HALL,
    light: { ...HALL.light, accent: '#00596b' },
    dark: { ...HALL.dark, accent: '#5fd4e8' },
  };
  await page.getByLabel('Choose a brand file').setInputFiles({
    name: 'brand.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(brand)),
  });
  await expect(page.getByRole('img', { name: /#5fd4e8/ })).toBeVisible();
  await page.getByLabel('Site name').fill('Nightjar');
  await press(page, 'Save branding');
  await expect(page).toHaveTitle(/Nightjar/);
  await expect(page.getByRole('button', { name: 'Save branding' })).toHaveCSS(
    'background-color',
    /rgb\((0, 89, 107|95, 212, 232)\)/,
  );

  await open('Catalogue');
  await page.getByRole('link', { name: 'Articles' }).click();
  await press(page, 'New article');
  await dialog.getByLabel('Title').fill('A new name');
  await press(dialog, 'Create draft');
  await page.getByLabel('Text', { exact: true }).fill('We are **Nightjar** now.');
  await press(page, 'Save');
  await expect(page.getByText('Saved.')).toBeVisible();
  await press(page, 'Publish');
  const article = await page.getByRole('link', { name: 'View', exact: true }).getAttribute('href');

  await open('Codes');
  await press(page, 'New code');
  await dialog.getByLabel('Amount').fill('75');
  await dialog.getByLabel('Code (optional)').fill('night-jar');
  await press(dialog, 'Issue code');
  await expect(page.getByText('75 GLOW · 0 of 1 used')).toBeVisible();

  const seat = await (await newContext()).newPage();
  await logInAsNewUser(seat.context());
  await seat.goto('/redeemcode');
  await seat.getByLabel('Code', { exact: true }).fill('night jar');
  await press(seat, 'Redeem');
  await expect(seat.getByText(/75\.00 GLOW/).first()).toBeVisible();

  const tout = await logInAsNewUser(await newContext());
  await page.request.post(article.replace('blog', 'comment'), {
    headers: tout.headers,
    data: { message: 'Cheap seats, ask me' },
  });
  await seat.goto(article);
  await expect(seat).toHaveTitle(/A new name.*Nightjar/);
  await expect(seat.getByText('We are Nightjar now.')).toBeVisible();
  await press(seat, `Report ${tout.userName}’s comment`);
  await seat.getByRole('radio', { name: 'Spam or a scam' }).check();
  await press(seat, 'Send report');
  await expect(seat.getByText('An admin will look at it.')).toBeVisible();

  await open('Reports');
  const report = page.getByRole('row').filter({ hasText: 'Cheap seats, ask me' });
  await press(report, 'Take down');
  await press(dialog, 'Take down');
  await expect(report).toContainText('Taken down');
  await seat.reload();
  await expect(seat.getByText('No comments yet')).toBeVisible();

  await open('Audit log');
  await expect(page.getByRole('main').getByRole('row')).toContainText([
    new RegExp(`Take down a reported comment.*${tout.userName}`),
    /Issue a redeem code.*NIGHTJAR: 75 GLOW/,
    /Publish article.*A new name/,
    /Change the branding.*Nightjar/,
  ]);
});
