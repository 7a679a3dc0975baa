import { expect, type Locator, type Page } from '@playwright/test';
import { waitForApp } from './hydration';
import { readPage } from './language';

const OTHER_MONEY = /token|wallet|\bGLOW\b|BNB|dollar|\$/i;

/** Nothing that can be read or heard on a cards-only euro site names another kind of money. */
export async function expectOnlyEuros(page: Page) {
  const { texts } = await readPage(page);
  const strays = texts.filter((text) => OTHER_MONEY.test(text.replace('Design tokens', '')));
  expect.soft(strays, page.url()).toEqual([]);
}

export async function open(page: Page, path: string) {
  await page.goto(path);
  await waitForApp(page);
}

/** Presses a button, having read the page that it is on. */
export async function press(scope: Page | Locator, name: string | RegExp) {
  const button = scope.getByRole('button', { name, exact: true });
  await expect(button).toBeEnabled();
  await expectOnlyEuros(button.page());
  await button.click();
}

/** Presses a form's button and waits for the answer. A toast would not do: it may be the last save's. */
export async function save(page: Page, name: string) {
  const answered = page.waitForResponse((answer) => answer.request().method() === 'PUT');
  await press(page, name);
  expect((await answered).ok()).toBe(true);
}

/** Types into fields by their labels, or ticks them. */
export async function fill(scope: Page | Locator, values: Record<string, string | boolean>) {
  for (const [label, value] of Object.entries(values)) {
    const field = scope.getByLabel(label, { exact: true });
    await (typeof value === 'boolean' ? field.setChecked(value) : field.fill(value));
  }
}

export async function chooseCountry(scope: Locator, country: string, label = 'Country') {
  const field = scope.getByRole('combobox', { name: label, exact: true });
  await field.click();
  await field.fill(country);
  await scope.page().getByRole('option', { name: country, exact: true }).click();
}

/** Opens a dialog by its button, lets `work` fill it in, and waits until it has been accepted. */
export async function inDialog(
  scope: Page | Locator,
  [opener, submit]: [string | RegExp, string],
  work: (dialog: Locator) => Promise<unknown> = async () => undefined,
) {
  await press(scope, opener);
  const dialog = ('page' in scope ? scope.page() : scope).getByRole('dialog');
  await work(dialog);
  await press(dialog, submit);
  await expect(dialog).toHaveCount(0);
}
