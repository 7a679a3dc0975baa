// An invited artist goes from the mail to a transfer, through a show that a follower buys on the artist's own website.
import type { Locator, Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { readFile } from 'node:fs/promises';
import { startStripeStandIn, type StripeStandIn } from '../apps/server/src/testing/stripeStandIn';
import { logIn, logInAsNewUser, mailedLink } from './support/accounts';
import { chooseCountry, fill, open } from './support/boxOffice';
import { demoItem } from './support/catalogue';
import { serveCardPage, startWebsite } from './support/outside';
import { startSite } from './support/site';
import { expect, test } from './support/test';

const [STAR, SHOW, EMAIL] = ['Wren Halloway', 'Songs from the Boathouse', 'wren@example.test'];

let site: Awaited<ReturnType<typeof startSite>>;
let website: Awaited<ReturnType<typeof startWebsite>>;
let stripe: StripeStandIn;

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
test.use({ baseURL: ({}, use) => use(site?.url) });
test.beforeAll(async () => {
  test.setTimeout(300_000);
  [stripe, website] = await Promise.all([startStripeStandIn(), startWebsite()]);
  site = await startSite({
    ...stripe.env,
    STRIPE_CONNECT: 'true',
    PAYOUT_SCHEDULE: 'manual',
    MIN_SHOW_MINUTES: '0',
    DEMO_CHAIN: 'false',
  });
});
test.afterAll(async () => {
  await site?.stop();
  website.close();
  await stripe.close();
});

const press = (scope: Pick<Locator, 'getByRole'>, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true }).click();
const row = (page: Page, text: string) =>
  page.locator('main').getByRole('row').filter({ hasText: text });

async function submit(page: Page, name: string) {
  await press(page.getByRole('dialog'), name);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('an invited artist is paid for a ticket that a follower bought from an embed', async ({
  page: office,
  context,
  newContext,
  faults,
}) => {
  const { headers } = await logIn(context, 'admin@example.com');
  const artist = await (await newContext()).newPage();
  const fan = await (await newContext()).newPage();
  const { email: fanEmail } = await logInAsNewUser(fan.context());
  const player = fan.frameLocator('iframe').first();

  await test.step('the operator invites the artist, agrees a percentage and allows their website', async () => {
    await open(office, '/admin/artists');
    await press(office, 'Invite an artist');
    await fill(office.getByRole('dialog'), { 'Stage name': STAR, Email: EMAIL });
    await office.getByLabel('Give a plan').selectOption({ index: 1 });
    await submit(office, 'Send the invitation');
    await office.getByLabel('Find a star').fill(STAR);
    await press(row(office, STAR), 'Percentage');
    await fill(office.getByRole('dialog'), { Percentage: '15' });
    await submit(office, 'Save');
    await expect(row(office, STAR)).toContainText('The site takes 15%');

    await open(office, '/admin/settings');
    await fill(office, { 'Allowed websites': website.origin });
    await press(office, 'Save the websites');
    await expect(office.getByText('Saved.')).toBeVisible();
  });

  await test.step('the artist accepts from the mail, and connects a Stripe account', async () => {
    await open(artist, await mailedLink(artist.request, EMAIL, /^\/login\/by-mail/));
    await press(artist, 'Continue');
    await expect(artist.getByText('The site takes 15% of your sales')).toBeVisible();
    await fill(artist, { 'I hold the rights to what I will publish': true });
    await press(artist, 'Accept the invitation');
    await follow(artist, 'Payouts');
    await press(artist, 'Set up payouts');
    await chooseCountry(artist.getByRole('dialog'), 'Ireland');
    await press(artist, 'Continue at Stripe');
    await press(artist, 'Finish onboarding');
    await expect(artist.getByText('Connected', { exact: true })).toBeVisible();
  });

  const id = await test.step('a follower hears that a show is announced', async () => {
    await open(
      fan,
      `/${(await demoItem(fan.request, 'stars', ({ title }) => title === STAR)).urlId}`,
    );
    const followed = fan.waitForResponse(/\/api\/favorites\/[\da-f-]{36}$/);
    await press(fan.locator('main'), 'Follow');
    await followed;

    await open(artist, '/event');
    await fill(artist, {
      Title: SHOW,
      Description: 'One voice, and the tide coming in.',
      Date: `${new Date().getFullYear() + 1}-06-01`,
      Time: '20:00',
      'Pay-per-view': true,
    });
    await artist.getByRole('radio', { name: 'Dollars' }).check();
    await fill(artist, { 'Event price': '20' });
    await press(artist, 'Create event');
    await expect(artist).not.toHaveURL('/event');

    const path = await mailedLink(fan.request, fanEmail, /^\/program\//);
    await open(fan, '/');
    await follow(fan, 'Notifications: 1 unread');
    await fan.getByRole('link', { name: new RegExp(`${STAR}.*${SHOW}`) }).click();
    await expect(fan.getByRole('heading', { level: 1 })).toHaveText(SHOW);
    const { pathname } = new URL(fan.url());
    expect(path).toContain(pathname);
    await expect(fan.getByRole('link', { name: 'Notifications', exact: true })).toBeVisible();
    return pathname.split('/').at(-1);
  });

  await test.step('the allowed website cannot frame an ordinary page', async () => {
    await fan.goto(website.publish(`<iframe src="${site.url}/program/${id}"></iframe>`));
    await expect.poll(() => faults).toEqual([expect.stringContaining('frame-ancestors')]);
    faults.length = 0;
    expect(fan.frames()[1].url()).not.toContain(site.url);
  });

  await test.step('the follower buys a ticket from the player on that website', async () => {
    await open(artist, `/event/${id}`);
    await follow(artist, 'Embed');
    const codes = artist.locator('main code');
    await expect(codes).toHaveCount(2);
    await fan.goto(website.publish((await codes.allTextContents()).join('')));
    await expect(fan.frameLocator('iframe').last().getByText(SHOW)).toBeVisible();

    await serveCardPage(fan.context(), stripe, site.url);
    const opened = fan.context().waitForEvent('page');
    await press(player, /Get a ticket/);
    const popup = await opened;
    const picker = popup.getByRole('main');
    await picker.getByRole('radio', { name: /^Card/ }).check();
    await press(picker, 'Pay $20.00');
    await press(popup, 'Pay at Stripe');
    await expect(picker).toContainText('A receipt is on its way');
    await expect(popup.getByRole('button', { name: 'Watch in that player' })).toBeInViewport();
    await expect(popup.getByRole('link', { name: 'Take your seat' })).toHaveCount(0);
    const closed = popup.waitForEvent('close');
    await press(popup, 'Watch in that player');
    await closed;
    await expect(player.getByText('The show starts in')).toBeVisible();
  });

  await test.step('the show plays in the frame, and ends', async () => {
    await open(artist, `/program/${id}/play`);
    await press(artist, 'Turn on camera');
    await press(artist, 'Start rehearsal');
    await press(artist, 'Go on air');
    await submit(artist, 'Go on air');
    const video = player.locator('video[slot="media"]');
    await expect(video).toBeAttached({ timeout: 90_000 });
    // Each jump to the live edge begins another range.
    const playedS = ({ played }: HTMLVideoElement) =>
      Array.from(played, (_, at) => played.end(at) - played.start(at)).reduce((a, b) => a + b, 0);
    await expect.poll(() => video.evaluate(playedS)).toBeGreaterThan(2);
    // A pause makes the player report at once.
    await video.evaluate((element: HTMLVideoElement) => element.pause());
    await expect(artist.getByText(/^1 watching · /)).toBeVisible({ timeout: 90_000 });
    await press(artist, 'End show');
    await submit(artist, 'End show');
    await fan.goto('about:blank');
  });

  await test.step('the operator transfers the artist’s 85 %', async () => {
    await open(office, '/admin/payouts');
    await expect(row(office, EMAIL)).toContainText(`$17.00 to ${STAR}`);
    await press(row(office, EMAIL), 'Transfer now');
    await submit(office, 'Transfer now');
    await expect(row(office, '$17.00').filter({ hasText: 'Transferred' })).toBeVisible();
    const account = Object.values(stripe.objects).find(({ email }) => email === EMAIL);
    expect(account).toMatchObject({ object: 'account', country: 'IE' });
    expect(stripe.transfers()).toMatchObject([
      { amount: 1700, currency: 'usd', destination: account.id },
    ]);
    const books = await office.request.get('/api/admin/books', { headers });
    expect((await books.json()).data.faults).toEqual([]);
  });

  await test.step('the statement and the figures agree with the sale', async () => {
    await open(artist, '/studio/payouts');
    await expect(row(artist, '$17.00')).toContainText('Transferred');
    const statement = artist.getByRole('group', { name: 'Statement: Card earnings' });
    await expect(statement.getByRole('definition')).toHaveText([
      '$0.00',
      '$17.00',
      '$0.00',
      /^[-−]\$17\.00$/,
      '$0.00',
    ]);
    const download = artist.waitForEvent('download');
    await press(artist, 'Export CSV');
    const lines: Record<string, string>[] = parse(
      await readFile(await (await download).path(), 'utf8'),
      { columns: true, bom: true },
    );
    const inDollars = lines.filter(({ Currency }) => Currency === 'USD');
    expect(inDollars.map(({ Kind, Amount, Balance }) => [Kind, Amount, Balance])).toEqual([
      ['Opening balance', '', '0.00'],
      ['Sales', '17.00', '17.00'],
      ['Payouts', '-17.00', '0.00'],
      ['Closing balance', '', '0.00'],
    ]);

    await open(artist, `/event/${id}`);
    await follow(artist, 'Figures');
    const cells = (name: string) => artist.getByRole('region', { name }).locator('tbody tr > *');
    await expect(cells('Sales by tier')).toHaveText(['Standard', '1', '$20.00']);
    await expect(cells('Sales by link')).toHaveText(['127.0.0.1', '1', '$20.00']);
    await expect(artist.getByRole('group', { name: 'Unique viewers' })).toHaveText(
      /^Unique viewers1\D/,
    );
  });

  await test.step('the follower stops the mails by their link', async () => {
    await open(fan, await mailedLink(fan.request, fanEmail, /^\/unsubscribe\//));
    await press(fan, 'Unsubscribe');
    await follow(fan, 'Choose what you hear of');
    await expect(fan.getByRole('checkbox', { name: /mail/i })).toHaveCount(3);
    await expect(fan.getByRole('checkbox', { name: /mail/i, checked: true })).toHaveCount(0);
  });
});
