import { expect, type Page } from '@playwright/test';

/** Answers the dialog that asks for a mailed code. */
export async function enterMailedCode(page: Page, to: string) {
  const field = page.getByLabel('6-digit code', { exact: true });
  await expect(field).toBeVisible();
  const { data } = await (await page.request.get('/api/dev/inbox', { params: { to } })).json();
  await field.fill(data[0].text.match(/^\d{6}$/m)[0]);
  await page.getByRole('button', { name: 'Confirm', exact: true }).click();
}
