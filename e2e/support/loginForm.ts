import type { Page } from '@playwright/test';
import { PASSWORD } from './accounts';

export async function submitLogin(page: Page, emailOrName: string, password = PASSWORD) {
  await page.getByLabel('Email or user name').fill(emailOrName);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Log in', exact: true }).click();
}

/** The header's avatar, which only a signed-in user has. */
export const accountButton = (page: Page) => page.getByRole('button', { name: /^Account: / });
