// A promoter in Vienna sets a festival up on a cards-only euro site, sells it, and closes the books.
import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { readFile } from 'node:fs/promises';
import { logIn, mailedLink } from './support/accounts';
import {
  chooseCountry,
  expectOnlyEuros,
  fill,
  inDialog,
  open,
  press,
  save,
} from './support/boxOffice';
import { demoItem, waitForClip } from './support/catalogue';
import { accountButton } from './support/loginForm';
import { startSite } from './support/site';
import { expect, test } from './support/test';

const PHONE = { width: 360, height: 740 };
const [FRIDAY, SATURDAY, SHIRT] = ['Kiln Nights: Friday', 'Kiln Nights: Saturday', 'Kiln Tee'];
const FILM = 'Saltmarsh Lights: The Film';
const CONSENT = 'I want to watch at once, and give up my right of withdrawal.';
const ADMIN = 'admin@example.com';

let site;
test.describe.configure({ mode: 'serial' });
test.use({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: ({}, use) => use(site?.url),
  locale: 'en-AT',
  timezoneId: 'Europe/Vienna',
});
test.beforeAll(async () => {
  test.setTimeout(300_000);
  site = await startSite({ SITE_CURRENCY: 'EUR', TOKENS: 'off' });
});
test.afterAll(() => site.stop());

const idOf = async ({ request }: Page, collection: string, name: string) =>
  (await demoItem(request, collection, ({ title }) => title === name))._id;
const night = async (page: Page, title: string) => idOf(page, 'programs', title);
const row = (page: Page, text: string) =>
  page.locator('main').getByRole('row').filter({ hasText: text });
const inbox = async ({ request }: Page, to: string) =>
  (await (await request.get('/api/dev/inbox', { params: { to } })).json()).data;

async function phone(newContext) {
  const page: Page = await (await newContext()).newPage();
  await page.setViewportSize(PHONE);
  return page;
}

/** Opens a night's page and chooses an offer. Gives the picker. */
async function choose(page: Page, title: string, offer: RegExp, query = '') {
  await open(page, `/program/${await night(page, title)}${query}`);
  const picker = page.locator('#tickets');
  await picker.scrollIntoViewIfNeeded();
  await picker.getByRole('radio', { name: offer }).check();
  return picker;
}

/** Pays as someone with no account, on the picker and then on the card page. */
async function pay(page: Page, email: string, total: string) {
  const picker = page.locator('#tickets');
  await fill(picker, { Email: email, [CONSENT]: true });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await press(picker, `Pay ${total}`);
  await expect(page).toHaveURL(/\/checkout\/sandbox\//);
  await press(page, `Pay ${total}`);
}

async function expectSeat(page: Page, title: string) {
  await expect(page).toHaveURL(`/program/${await night(page, title)}/play`);
  await expect(page.getByText('The show starts in')).toBeVisible();
  await expectOnlyEuros(page);
}

const holds = async (page: Page, title: string) => {
  await open(page, '/my-purchases');
  await expect(page.getByRole('list', { name: 'Tickets' })).toContainText(title);
  await expectOnlyEuros(page);
};

test('the operator enters the seller, tax, postage, a code, a page and a consent', async ({
  page,
  context,
}) => {
  await logIn(context, ADMIN);
  const main = page.locator('main');
  await open(page, '/admin/tax');
  await fill(page, {
    'Business name': 'Kiln Nights GmbH',
    Address: 'Ofengasse 2\n1020 Wien',
    'VAT number': 'ATU12345675',
    Note: '',
  });
  await chooseCountry(main, 'Austria');
  await page.getByLabel('Time zone').selectOption('Europe/Vienna');
  await save(page, 'Save seller');
  for (const [country, digital, physical] of [
    ['Austria', '10', '20'],
    ['Netherlands', '25', '21'],
  ]) {
    await inDialog(page, ['Add a country', 'Save'], async (dialog) => {
      await chooseCountry(dialog, country);
      await fill(dialog, { 'Digital goods': digital, 'Physical goods': physical });
    });
  }

  await page.getByRole('link', { name: 'Postage' }).click();
  await expect(page.getByRole('heading', { name: 'Postage' })).toBeVisible();
  await inDialog(page, ['Add a country', 'Save'], async (dialog) => {
    await chooseCountry(dialog, 'Netherlands');
    await fill(dialog, { Postage: '6,05' });
  });

  await page.getByRole('link', { name: 'Discounts' }).click();
  await inDialog(page, ['New discount', 'Add'], (dialog) =>
    fill(dialog, { Code: 'KILN25', Percentage: '25', 'Uses (optional)': '1' }),
  );

  await page.getByRole('link', { name: 'Pages' }).click();
  await press(page, 'New page');
  await fill(page, {
    Title: 'House rules',
    Address: 'house-rules',
    Text: 'Do not record the shows.',
    Published: true,
    'Link it at checkout': true,
  });
  await press(page, 'Save');
  await expect(row(page, 'House rules')).toContainText('At checkout');

  await main.getByRole('link', { name: 'Settings' }).click();
  await fill(page, { Consent: CONSENT });
  await Promise.all([page.waitForEvent('load'), press(page, 'Save consent')]);
  await expect(page.getByLabel('Consent', { exact: true })).toHaveValue(CONSENT);
});

test('the promoter announces two nights and a shirt, with tiers, passes and a rental', async ({
  page,
  context,
}) => {
  await logIn(context, ADMIN);
  for (const [title, day] of [
    [SATURDAY, '07'],
    [FRIDAY, '06'],
  ]) {
    await open(page, '/event');
    await fill(page, {
      Title: title,
      Description: 'Four bands in the old brickworks.',
      Date: `${new Date().getFullYear() + 1}-08-${day}`,
      Time: '20:00',
      'Pay-per-view': true,
      'Event price': '22',
      'Ticket limit (optional)': '100',
    });
    await press(page, 'Create event');
    await expect(page).not.toHaveURL('/event');
  }

  await open(page, '/admin/catalogue/clothes');
  await press(page, 'New garment');
  await fill(page.getByRole('dialog'), { Title: SHIRT });
  await press(page, 'Create draft');
  await page.getByLabel('Open to').selectOption('paid');
  await fill(page, { Price: '22', 'It is sent by post': true });
  await save(page, 'Save');
  await fill(page, { 'Sizes and counts': 'M: 5\nL: 5' });
  await save(page, 'Save the stock');
  await press(page, 'Publish');
  await expect(page.getByRole('button', { name: 'Unpublish' })).toBeVisible();

  const addTier = (Name: string, terms: Record<string, string | boolean>) =>
    inDialog(page, ['New tier', 'Add'], (dialog) => fill(dialog, { Name, ...terms }));
  const addPass = (Name: string, Price: string, titles: string[]) =>
    inDialog(page, ['New pass', 'Add'], async (dialog) => {
      await fill(dialog, { Name, Price, 'Find a show, video or garment': 'Kiln' });
      for (const title of titles) await press(dialog, `Add ${title}`);
    });
  await open(page, `/event/${await night(page, FRIDAY)}`);
  await page.getByRole('link', { name: 'Tiers and passes' }).click();
  await addTier('Early bird', { Price: '11', 'Limit (optional)': '2' });
  await addTier('Supporter', { Price: '25', 'Pay what you want': true });
  await addTier('Presale', { Price: '8,80', 'Presale code (optional)': 'EMBER' });
  await addTier('Two days', { Price: '12,50', 'Hours to watch (optional)': '48' });
  await addPass('Weekend', '44', [SATURDAY]);
  await addPass('Weekend and shirt', '60', [SATURDAY, SHIRT]);

  await open(page, `/admin/edit/${await idOf(page, 'videos', FILM)}`);
  await page.getByRole('link', { name: 'Tiers and passes' }).click();
  await addTier('One evening', { Price: '3,30', 'Hours to watch (optional)': '6' });
});

test('a new fan has a seat in three screens, corrects the address, and signs in elsewhere by the receipt', async ({
  newContext,
}) => {
  const page = await phone(newContext);
  const picker = await choose(page, FRIDAY, /^Early bird/);
  await expect(picker).toContainText('Includes €1.00 tax at 10%.');
  await expect(picker.getByRole('link', { name: 'House rules' })).toBeVisible();
  await expect(picker.getByRole('radio', { name: /^Presale/ })).toHaveCount(0);
  await pay(page, 'lena@exmaple.test', '€11.00');
  await expectSeat(page, FRIDAY);

  const mistyped = await mailedLink(page.request, 'lena@exmaple.test', /^\/login\/by-mail/);
  await press(page, 'Wrong address? Correct it');
  await fill(page, { 'Correct email': 'lena@example.test' });
  await press(page, 'Send it there');
  await expect(page.getByText('Your ticket went to lena@example.test.')).toBeVisible();

  const laptop = await (await newContext()).newPage();
  await open(laptop, mistyped);
  await press(laptop, 'Continue');
  await expect(laptop.getByRole('heading', { name: 'That link didn’t work' })).toBeVisible();
  await laptop.goto('about:blank');
  await open(laptop, await mailedLink(page.request, 'lena@example.test', /^\/login\/by-mail/));
  await press(laptop, 'Continue');
  await expectSeat(laptop, FRIDAY);
  await holds(laptop, FRIDAY);
  const download = laptop.waitForEvent('download');
  await press(laptop, /^Invoice/);
  expect(await readFile(await (await download).path(), 'latin1')).toMatch(/^%PDF/);
});

test('an address that has an account buys the last early bird, and is not signed in to', async ({
  newContext,
}) => {
  const page = await phone(newContext);
  await choose(page, FRIDAY, /^Early bird/);
  await pay(page, 'subscriber@example.com', '€11.00');
  await expectSeat(page, FRIDAY);
  await holds(page, FRIDAY);
  await expect(page.locator('body')).not.toContainText(/Samira|sam_encore/);
  await expect(accountButton(page)).not.toHaveAccessibleName(/Samira|sam_encore/);

  const late = await phone(newContext);
  const picker = await choose(late, FRIDAY, /^Supporter/);
  await expect(picker.getByRole('radio', { name: /^Early bird/ })).toBeDisabled();
  await fill(picker, { 'Your price': '33' });
  await pay(late, 'omar@example.test', '€33.00');
  await expectSeat(late, FRIDAY);
});

test('a presale code opens two tickets, and the second is claimed as a gift', async ({
  newContext,
}) => {
  const page = await phone(newContext);
  const picker = await choose(page, FRIDAY, /^Standard/);
  await press(picker, 'Have a code?');
  await fill(picker, { 'Discount or presale code': 'ember' });
  await press(picker, 'Apply');
  await picker.getByRole('radio', { name: /^Presale/ }).check();
  await press(picker, 'One more');
  await pay(page, 'pia@example.test', '€17.60');
  await page.getByRole('link', { name: 'Send the tickets' }).click();
  await press(page, 'Get a link');
  const link = await page.getByRole('textbox').inputValue();

  const friend = await phone(newContext);
  await open(friend, link);
  await fill(friend, { Email: 'ravi@example.test' });
  await press(friend, 'Claim your gift');
  await friend.getByRole('link', { name: 'See the show' }).waitFor();
  await holds(friend, FRIDAY);
  await page.reload();
  await expect(page.getByText(/^Claimed on/)).toBeVisible();
});

test('a business abroad buys a replay window with no tax, and a fan rents the film', async ({
  newContext,
}) => {
  const office = await phone(newContext);
  const picker = await choose(office, FRIDAY, /^Two days/);
  await expect(picker).toContainText('Replay for 48 hours after the show.');
  await chooseCountry(picker, 'Netherlands', 'Your country, for tax');
  await inDialog(picker, ['Buying for a business?', 'Use these details'], (dialog) =>
    fill(dialog, { 'Business name': 'Dijklicht BV', 'VAT number': 'NL123456782B01' }),
  );
  await expect(picker).toContainText('reverse charge');
  await pay(office, 'books@example.test', '€10.00');
  await expectSeat(office, FRIDAY);

  const page = await phone(newContext);
  const id = await idOf(page, 'videos', FILM);
  await waitForClip(page.request, `/api/videos/${id}/preview`);
  await open(page, `/video/${id}`);
  await press(page, /^Buy ·/);
  await page.getByRole('radio', { name: /^One evening/ }).check();
  await expect(page.getByText('Yours to watch for 6 hours from your first play.')).toBeVisible();
  await pay(page, 'noor@example.test', '€3.30');
  await expect
    .poll(() => page.locator('video').evaluate((player: HTMLVideoElement) => player.currentTime))
    .toBeGreaterThan(0);
  await expect(page.locator('main')).toContainText(/[56] hours/);
});

test('a pass is sold with a code from a link, and a bundle with its postage', async ({
  newContext,
}) => {
  const page = await phone(newContext);
  await choose(page, SATURDAY, /^Weekend €/, '?code=KILN25');
  await pay(page, 'theo@example.test', '€33.00');
  await expect(page).not.toHaveURL(/sandbox/);
  await holds(page, SATURDAY);

  const other = await phone(newContext);
  await choose(other, FRIDAY, /^Weekend and shirt/);
  await other.getByRole('link', { name: 'See all that is in this pass' }).click();
  // The address changes first, while the show's page and its picker are still there.
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('Weekend and shirt');
  const picker = other.locator('#tickets');
  await press(picker, 'Have a code?');
  await fill(picker, { 'Discount or presale code': 'KILN25' });
  await press(picker, 'Apply');
  await expect(picker).toContainText('used up');
  await picker.getByRole('radio', { name: 'L', exact: true }).check();
  await chooseCountry(picker, 'Netherlands');
  await fill(picker, {
    'Recipient’s name': 'Mila de Wit',
    City: 'Utrecht',
    'ZIP or postcode': '3511 AB',
    Address: 'Ovenstraat 9',
  });
  await picker.locator('input[name=shipping_telephone]').fill('+31 30 123 4567');
  await pay(other, 'mila@example.test', '€66.05');
  await expect(other).not.toHaveURL(/sandbox/);
  await holds(other, SATURDAY);
  await expect(other.getByRole('list', { name: 'Tickets' }).getByText('€20.00')).toHaveCount(2);
});

test('a guest claims a place on the list, a night is cancelled, and a part is refunded', async ({
  page,
  context,
  newContext,
}) => {
  await logIn(context, ADMIN);
  await open(page, `/event/${await night(page, FRIDAY)}/guests`);
  await fill(page, {
    'Names and emails':
      'Press list\nName;Email\nUna Berg;una@example.test\n;\nVic Oh;vic@example.test',
  });
  await press(page, 'Check the list');
  await press(page, 'Send invitations');
  const guest = await phone(newContext);
  await open(guest, await mailedLink(page.request, 'una@example.test', /^\/claim\//));
  await press(guest, 'Claim your ticket');
  await guest.getByRole('link', { name: 'See the show' }).waitFor();
  await holds(guest, FRIDAY);
  await page.reload();
  await expect(page.getByText('1 of 2 claimed')).toBeVisible();
  // Six tickets and two passes have taken a seat each. The guests take none.
  const friday = await demoItem(page.request, 'programs', ({ title }) => title === FRIDAY);
  expect(friday.ticketsLeft).toBe(92);

  await open(page, `/event/${await night(page, SATURDAY)}`);
  await inDialog(page, ['Cancel event', 'Cancel event']);
  for (const [email, part] of [
    ['theo@example.test', '€16.50'],
    ['mila@example.test', '€20.00'],
  ]) {
    await expect
      .poll(async () => (await inbox(page, email)).map(({ text }) => text).join())
      .toMatch(new RegExp(`${SATURDAY}[^]*${part}|${part}[^]*${SATURDAY}`));
  }

  await open(page, '/admin/orders');
  await inDialog(row(page, 'omar@example.test'), ['Refund a part', 'Refund'], (dialog) =>
    fill(dialog, { Amount: '5,50' }),
  );
  await expect(row(page, 'omar@example.test')).toContainText('€5.50 refunded');
});

test('the invoices, the export and the ledger agree', async ({ page, context }) => {
  const { headers } = await logIn(context, ADMIN);
  const read = async (path: string) =>
    (await (await page.request.get(`/api/admin/${path}`, { headers })).json()).data;
  await open(page, '/admin/invoices');
  const download = page.waitForEvent('download');
  const year = new Date().getFullYear();
  await inDialog(page, ['Export CSV', 'Download'], (dialog) =>
    fill(dialog, { 'First day': `${year - 1}-01-01`, 'Last day': `${year + 1}-01-01` }),
  );
  const lines: Record<string, string>[] = parse(
    await readFile(await (await download).path(), 'utf8'),
    { columns: true, bom: true },
  );
  const cents = (column: string, among = lines) =>
    among.reduce((sum, line) => sum + Math.round(Number(line[column]) * 100), 0);
  const ofCountry = (code: string) => lines.filter(({ country }) => country === code);

  // The demo's own sales are in other countries.
  expect([cents('gross', ofCountry('AT')), cents('tax', ofCountry('AT'))]).toEqual([
    1100 + 1100 + 3300 + 1760 + 330 + 3300 - 1650 - 550,
    100 + 100 + 300 + 160 + 30 + 300 - 150 - 50,
  ]);
  expect([cents('gross', ofCountry('NL')), cents('tax', ofCountry('NL'))]).toEqual([
    1000 + 6605 - 2000,
    0 + (400 + 400 + 347 + 105) - 400,
  ]);
  expect(lines.filter(({ vat_number }) => vat_number)).toMatchObject([
    { business: 'Dijklicht BV', vat_number: 'NL123456782B01', gross: '10.00', tax: '0.00' },
  ]);

  const documents = await read('invoices?limit=100');
  const numbers = [...new Set(lines.map(({ document }) => document).filter(Boolean))].sort();
  expect(documents.map(({ _id }) => _id).sort()).toEqual(numbers);
  for (const series of ['CN-', 'INV-']) {
    const serials = numbers.filter((one) => one.startsWith(series));
    expect(serials.map((one) => Number(one.slice(series.length)))).toEqual(
      serials.map((_, index) => index + 1),
    );
  }
  for (const { _id, totalCents, taxCents } of documents) {
    const own = lines.filter(({ document }) => document === _id);
    expect([totalCents, taxCents], _id).toEqual([cents('gross', own), cents('tax', own)]);
  }

  expect(cents('gross')).toBe(cents('tax') + cents('operator_share') + cents('payee_share'));
  expect(Number((await read('overview')).tax.cents)).toBe(cents('tax'));
  expect((await read('books')).faults).toEqual([]);
  await page.getByRole('link', { name: 'Overview' }).click();
  await expect(page.getByRole('group', { name: 'Tax collected' })).toContainText(
    `€${(cents('tax') / 100).toFixed(2)}`,
  );
  await expect(page.getByText('The ledger balances.')).toBeVisible();
});

test('no other page names tokens, a wallet or dollars', async ({ page, context }) => {
  const settled = async () => {
    await expect(page.locator('h1').first()).toBeAttached();
    await expect(page.locator('main [aria-busy=true]')).toHaveCount(0);
    await expectOnlyEuros(page);
  };
  async function visit(paths: string[]) {
    for (const path of paths) {
      await open(page, path);
      await settled();
    }
  }
  async function visitSections(area: string) {
    await visit([area]);
    // The editor of translations lists every message, whether or not this site shows it.
    const links = page.locator(`main nav a[href^="${area}/"]:not([href$="/languages"]):visible`);
    await expect(links.first()).toBeVisible();
    for (const href of await links.evaluateAll((all) => all.map((a) => a.getAttribute('href')))) {
      const link = page.locator(`main nav a[href="${href}"]:visible`).first();
      await link.click();
      await expect(link).toHaveAttribute('aria-current', 'page');
      await settled();
    }
  }
  await visit(['/', '/live', '/signup', '/upgrade', '/donation', '/terms', '/privacy']);
  await logIn(context, ADMIN);
  await visitSections('/admin');
  await logIn(context, 'artist@example.com');
  await visitSections('/studio');
  await visit(['/', '/user', '/transactions', '/redeemcode', '/upgrade/gift', '/joinceekstars']);
  await visit([`/program/${await night(page, FRIDAY)}/purchase`, '/venues', '/clothes']);
  await accountButton(page).click();
  await expect(page.getByText('Log out')).toBeVisible();
  await expectOnlyEuros(page);
});
