import type { Page } from '@playwright/test';
import { Wallet } from 'ethers';
import { makeFootage, picture, tone } from '../apps/server/src/testing/footage';
import { logIn, logInAsNewUser, mailedLink } from './support/accounts';
import { enterMailedCode } from './support/codes';
import { expect, test } from './support/test';

const press = (within, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).click();
const srt = (start: string) => `1\r\n${start} --> 00:00:02,000\r\nCafé at midnight\r\n`;

/** Drops the connection halfway through the file, then calls the token expired. Gives the offsets that were sent. */
async function hinderUpload(page: Page, file: Buffer) {
  const offsets: number[] = [];
  let expired = false;
  await page.route('**/api/uploads/*', async (route) => {
    const request = route.request();
    if (request.method() === 'HEAD' && !expired) {
      expired = true;
      return route.fulfill({ status: 401 });
    }
    if (
      request.method() !== 'PATCH' ||
      offsets.push(Number(request.headers()['upload-offset'])) > 1
    )
      return route.continue();
    await route.fetch({ postData: file.subarray(0, 1000) });
    return route.abort();
  });
  return offsets;
}

test('a new account applies, is approved, uploads with captions, sells and withdraws', async ({
  page,
  context,
  newContext,
  faults,
}) => {
  const artist = await logInAsNewUser(context);
  const stageName = `Ashby ${artist.userName}`;
  await page.goto('/join');
  await page.getByLabel('Stage name').fill(stageName);
  await page.getByLabel('Page address').fill(artist.userName);
  await page.getByLabel('Category').selectOption('Folk');
  await page.getByLabel('Bio').fill('Songs about rivers.');
  await page.getByLabel(/I hold the rights/).check();
  await press(page, 'Register as an artist');
  await expect(page.getByText('We have your application')).toBeVisible();

  const office = await (await newContext()).newPage();
  await logIn(office.context(), 'admin@example.com');
  await office.goto('/admin/applications');
  await press(office.getByRole('row').filter({ hasText: stageName }), 'Approve');
  await press(office.getByRole('dialog'), 'Approve');

  await page.goto(await mailedLink(page.request, artist.email, /^\/studio/));
  await page.getByRole('link', { name: 'Your work' }).click();
  const buffer = makeFootage(`${picture('320x180', 3)} ${tone(3)} -pix_fmt yuv420p clip.mp4`);
  const offsets = await hinderUpload(page, buffer);
  await page
    .getByLabel('Video files')
    .setInputFiles({ name: 'River_song.mp4', mimeType: 'video/mp4', buffer });
  await page.getByRole('link', { name: 'River song' }).click();
  expect(offsets).toEqual([0, 1000]);
  expect(faults.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);

  const addCaptions = (text: string, encoding: BufferEncoding) =>
    page.getByLabel('Add captions').setInputFiles({
      name: 'en.srt',
      mimeType: 'text/plain',
      buffer: Buffer.from(text, encoding),
    });
  await addCaptions(srt('00:00:0x,000'), 'utf8');
  await expect(page.getByRole('alert')).toContainText(/line 2/i);
  await addCaptions(`\ufeff${srt('00:00:00,000')}`, 'utf16le');
  await expect(page.getByRole('button', { name: 'Remove the English captions' })).toBeVisible();

  await page.getByLabel('Open to').selectOption('paid');
  await page.getByRole('textbox', { name: 'Price' }).fill('5,00');
  // Kept out of the lists that other tests read.
  await page.getByLabel('Show it in lists and search').uncheck();
  await press(page, 'Save');
  await expect(page.getByText('Saved.')).toBeVisible();
  await press(page, 'Publish');
  const view = page.getByRole('link', { name: 'View', exact: true });
  await expect(view).toBeVisible({ timeout: 120_000 });
  const path = await view.getAttribute('href');

  const seat = await (await newContext()).newPage();
  const { headers } = await logInAsNewUser(seat.context());
  await seat.goto(`${path}/purchase`);
  await press(seat, 'Pay 100.00 GLOW');
  await press(seat.getByRole('dialog'), 'Pay now');
  const captions = () =>
    seat.request.get(`/api${path.replace('video', 'videos')}/captions/en`, { headers });
  await expect.poll(async () => (await captions()).text()).toContain('Café at midnight');

  await page.getByRole('link', { name: 'Earnings' }).click();
  await expect(
    page.getByRole('img', { name: /^Earned in GLOW by day: 80\.00 GLOW in all/ }),
  ).toBeVisible();
  await expect(page.getByRole('group', { name: 'Available' })).toContainText(
    `${(artist.BSCTokens + 80).toLocaleString('en-US')}.00`,
  );
  await page.getByRole('link', { name: 'Withdraw', exact: true }).click();
  await page.getByLabel('Send to').fill(Wallet.createRandom().address);
  await page.getByLabel('Amount to withdraw').fill('80');
  await press(page, 'Withdraw');
  await enterMailedCode(page, artist.email);
  const withdrawals = async () =>
    (
      await page.request.get('/api/transactions?kind=withdrawal', { headers: artist.headers })
    ).json();
  await expect.poll(withdrawals).toMatchObject({ data: [{ status: 'completed' }] });
});
