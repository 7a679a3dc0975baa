import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { logInAsNewUser, mailedLink } from './support/accounts';
import { submitLogin } from './support/loginForm';
import { expect, test } from './support/test';

/** The server mails a code before it answers, so it is there once its field is. */
async function mailedCode(page: Page, to: string) {
  await expect(page.getByLabel('6-digit code')).toBeVisible();
  const { data } = await (await page.request.get('/api/dev/inbox', { params: { to } })).json();
  return data[0].text.match(/^\d{6}$/m)[0];
}

async function enter(page: Page, code: string, label = '6-digit code') {
  await page.getByLabel(label, { exact: true }).fill(code);
  await page.getByRole('button', { name: 'Confirm', exact: true }).click();
}

test('a mailed code guards a password reset and a login', async ({ page, context, newContext }) => {
  const { email } = await logInAsNewUser(context);
  await page.goto('/user/2fa');
  await page.getByRole('button', { name: 'Set up email' }).click();
  await enter(page, await mailedCode(page, email));
  await page.getByRole('button', { name: 'I have saved them' }).click();

  const guest = await (await newContext()).newPage();
  await guest.goto('/forgot-password');
  await guest.getByLabel('Email').fill(email);
  await guest.getByRole('button', { name: 'Send the link' }).click();
  await guest.goto(await mailedLink(guest.request, email, /^\/ressetpassword\//));
  await guest.getByLabel('New password', { exact: true }).fill('a new encore');
  await guest.getByLabel('Confirm password', { exact: true }).fill('a new encore');
  await guest.getByRole('button', { name: 'Change password' }).click();
  await enter(guest, (await mailedCode(guest, email)) === '000000' ? '111111' : '000000');
  await expect(
    guest.getByText('Confirmation code is invalid. Please try the new code'),
  ).toBeVisible();
  await enter(guest, await mailedCode(guest, email));

  await expect(guest).toHaveURL('/login/');
  await submitLogin(guest, email, 'a new encore');
  await enter(guest, (await mailedCode(guest, email)).replace(/^.../, '$& '));
  await expect(guest).toHaveURL('/user-interests');

  await page.reload();
  await expect(page).toHaveURL('/login?error-code=401002');
});

test('an authenticator app guards a login, and a backup code turns it off', async ({
  page,
  context,
  newContext,
}) => {
  const { email } = await logInAsNewUser(context);
  await page.goto('/user/2fa');
  await page.getByRole('button', { name: 'Set up authenticator app' }).click();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  const key = await page.getByText(/^([A-Z2-7]{4} ){7}[A-Z2-7]{4}$/).innerText();
  const app = new TOTP({ secret: key.replaceAll(' ', '') });
  await enter(page, app.generate());
  const backupCode = await page
    .getByText(/^\w{5}-\w{5}$/)
    .first()
    .innerText();
  await page.getByRole('button', { name: 'I have saved them' }).click();

  const guest = await (await newContext()).newPage();
  await guest.goto('/login');
  await submitLogin(guest, email);
  // The present code is spent; the next is accepted early, as from a phone whose clock is fast.
  await enter(guest, app.generate({ timestamp: Date.now() + 30_000 }));
  await expect(guest).toHaveURL('/user-interests');

  await page.getByRole('button', { name: 'Turn off' }).click();
  await page.getByRole('button', { name: 'Use a backup code' }).click();
  await enter(page, backupCode.toLowerCase(), 'Backup code');
  await expect(page.getByRole('button', { name: 'Set up authenticator app' })).toBeVisible();
});
