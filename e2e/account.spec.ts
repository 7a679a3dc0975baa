import { readFileSync } from 'node:fs';
import { logInAsNewUser, PASSWORD } from './support/accounts';
import { expect, test } from './support/test';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function submit(page, button, address) {
  const answered = page.waitForResponse(
    (answer) => answer.request().method() !== 'GET' && answer.url().includes(address),
  );
  await page.getByRole('button', { name: button }).click();
  expect((await answered).ok()).toBe(true);
}

test('a profile and an address are saved, and are in the exported data', async ({
  page,
  context,
}) => {
  await logInAsNewUser(context);
  await page.goto('/user');
  await field(page, 'First name').fill('Zo');
  await page.getByRole('button', { name: 'Save profile' }).click();
  await expect(page.getByText('First name must be at least 3 characters.')).toBeVisible();
  await field(page, 'First name').fill('Zoë');
  await field(page, 'Last name').fill('Nguyễn');
  await submit(page, 'Save profile', '/api/user');

  await page.getByRole('link', { name: 'Billing' }).click();
  await field(page, 'State or region').fill('Oregon');
  await field(page, 'City').fill('Portland');
  await field(page, 'ZIP or postcode').fill('97201');
  await field(page, 'Address').fill('1 Stage Door Lane');
  await field(page, 'Mobile number').fill('+1 212 555 0123');
  await submit(page, 'Save addresses', '/api/user');
  await page.reload();
  await expect(field(page, 'City')).toHaveValue('Portland');

  await page.getByRole('link', { name: 'Profile' }).click();
  await expect(field(page, 'Last name')).toHaveValue('Nguyễn');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  const exported = readFileSync(await (await download).path(), 'utf8');
  expect(exported).toContain('Zoë');
  expect(exported).toContain('1 Stage Door Lane');
});

test('a profile and addresses that were left open undo nothing saved elsewhere', async ({
  page,
  context,
  request,
}) => {
  const { headers } = await logInAsNewUser(context);
  await page.goto('/user');
  await field(page, 'Last name').fill('Nguyễn');
  await request.patch('/api/user/profile', { headers, data: { firstName: 'Zoë' } });
  await submit(page, 'Save profile', '/api/user');
  await expect(field(page, 'First name')).toHaveValue('Zoë');

  await page.getByRole('link', { name: 'Billing' }).click();
  const typed = {
    'State or region': 'NY',
    City: 'Troy',
    'ZIP or postcode': '12180-1234',
    Address: '1 River St',
    'Mobile number': '+1 212 555 0123',
  };
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  await submit(page, 'Save addresses', '/api/user');
  await page.reload();
  await field(page, 'Address').fill('2 River St');
  const { addresses } = (await (await request.get('/api/user/account', { headers })).json()).data;
  await request.put('/api/user/addresses', {
    headers,
    data: { ...addresses, billing_city: 'Albany' },
  });
  await page.getByRole('button', { name: 'Save addresses' }).click();
  await expect(page.getByText('Your addresses were changed elsewhere')).toBeVisible();
  await expect(field(page, 'City')).toHaveValue('Albany');
  await expect(field(page, 'Address')).toHaveValue('2 River St');
  await submit(page, 'Save addresses', '/api/user');
});

test('a password is changed, and an account is deleted once its balance is given away', async ({
  page,
  context,
  request,
}) => {
  const { email } = await logInAsNewUser(context);
  const loginStatus = async (password) =>
    (await request.post('/auth/log-in', { data: { emailOrName: email, password } })).status();
  await page.goto('/user');
  await field(page, 'Old password').fill(PASSWORD);
  await field(page, 'New password').fill('a longer phrase');
  await field(page, 'Confirm password').fill('a longer phrase');
  await submit(page, 'Change password', 'password');
  expect([await loginStatus(PASSWORD), await loginStatus('a longer phrase')]).toEqual([401, 200]);

  await page.goto('/donation');
  await page.getByLabel('Give to').selectOption({ index: 1 });
  await page.getByLabel('Give all my GLOW').check();
  await page.getByRole('button', { name: 'Donate' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Confirm|Pay/ })
    .click();
  await expect(page.getByRole('heading', { name: /Thank you/ })).toBeVisible();

  await page.goto('/user');
  await page.getByRole('button', { name: 'Delete account' }).click();
  await page.getByRole('dialog').getByLabel('Password', { exact: true }).fill('a longer phrase');
  await page.getByLabel('I understand').check();
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByText('Your account is deleted.')).toBeVisible();
  expect(await loginStatus('a longer phrase')).toBe(401);
});
