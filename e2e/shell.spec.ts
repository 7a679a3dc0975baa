import { logInAsNewUser } from './support/accounts';
import { demoItem } from './support/catalogue';
import { expect, test } from './support/test';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Opens a page and waits until its script answers. */
async function open(page, path) {
  await page.goto(path);
  await button(page, 'Search').click();
  await expect(page.getByRole('combobox')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function goLiveByKeyboard(page) {
  await button(page.getByRole('banner'), 'Events').press('Enter');
  await expect(page.getByRole('menuitem', { name: /Host Event/ })).toContainText('Beta');
  await expect(page.getByRole('menuitem', { name: /Go Live Now/ })).toBeFocused();
  await page.keyboard.press('Enter');
}

for (const width of [360, 1280]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme: 'light' });

    test('a page fetches one file of each typeface, and a phone light ones', async ({ page }) => {
      await open(page, '/stars');
      const { files, states } = await page.evaluate(async () => ({
        states: [...(await document.fonts.ready)].map(({ status }) => status),
        files: performance
          .getEntriesByType('resource')
          .filter(({ name }) => /-latin-(?!ext).*\.woff2$/.test(name))
          .map(({ encodedBodySize }) => encodedBodySize),
      }));
      expect(files).toHaveLength(2);
      expect(files[0] + files[1]).toBeLessThan(width < 600 ? 70_000 : 110_000);
      expect(states.filter((state) => state === 'loaded').length).toBeGreaterThanOrEqual(2);
      expect(states).not.toContain('error');
    });

    test('a guest’s mode and country are kept, and going live asks for a login', async ({
      page,
    }) => {
      await open(page, '/stars');
      const panel = page.getByRole('dialog');
      const country = panel.getByRole('combobox', { name: 'Country' });
      await button(page, 'More').press('Enter');
      await button(panel, 'Switch between light and dark').press('Enter');
      await expect(country).toHaveValue('United States');
      await country.click();
      await country.fill('Germ');
      await page.getByRole('option', { name: /Germany/ }).click();
      await expect(panel).toContainText('You pay in USD. Amounts in EUR are approximate.');
      await panel.getByRole('link', { name: 'Blog' }).press('Enter');
      await expect(page).toHaveURL('/blog');
      await expect(panel).toBeHidden();

      await open(page, '/blog');
      await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
      await button(page, 'More').press('Enter');
      await expect(country).toHaveValue('Germany');
      await page.keyboard.press('Escape');
      await expect(button(page, 'More')).toBeFocused();

      await goLiveByKeyboard(page);
      await expect(page.getByRole('dialog')).toContainText('Please log in to continue');
      await page.getByRole('dialog').getByText('LOG IN', { exact: true }).press('Enter');
      await expect(page).toHaveURL('/login');
    });

    test('a user without a plan opens the account panel, sets a reminder and cannot go live', async ({
      page,
      context,
    }) => {
      await logInAsNewUser(context);
      const show = await demoItem(
        context.request,
        'programs',
        ({ title }) => title === 'Harvest Songs',
      );
      await open(page, `/program/${show._id}`);
      const dialog = page.getByRole('dialog');
      for (const outcome of ['Reminder Added', 'Reminder Removed']) {
        await page
          .getByRole('main')
          .getByRole('button', { name: /remind/i })
          .press('Enter');
        await expect(dialog).toContainText(outcome);
        await button(dialog, 'OK').press('Enter');
        await expect(dialog).toBeHidden();
      }

      await page.getByRole('button', { name: /^Account:/ }).press('Enter');
      await expect(dialog.getByRole('link', { name: 'Upgrade Now' })).toBeVisible();
      await expect(dialog).toContainText('Not Connected');
      await button(dialog, 'About held funds').hover();
      await expect(page.getByRole('tooltip')).toContainText('Funds are held while highest bidder');
      await dialog.getByRole('link', { name: 'MY ACCOUNT' }).press('Enter');
      await expect(page).toHaveURL('/user/user-info');
      // The address changes first, and a modal opened on the old page would close with it.
      await expect(page.getByRole('heading', { name: 'Profile' })).toBeVisible();
      await expect(dialog).toBeHidden();

      await goLiveByKeyboard(page);
      await expect(dialog).toContainText('You need subscription to start stream');
      await dialog.getByText('Upgrade', { exact: true }).press('Enter');
      await expect(page).toHaveURL('/upgrade');
    });
  });
}
