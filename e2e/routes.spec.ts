// Every route of the product, as a guest and signed in, on a phone and on a wide screen.
import { AxeBuilder } from '@axe-core/playwright';
import { logIn, logInAsNewUser, PASSWORD } from './support/accounts';
import { demoItem } from './support/catalogue';
import { waitForApp } from './support/hydration';
import { expect, test } from './support/test';

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const FAVES_TABS = [
  'favorites',
  'watched',
  'recommended',
  'artists',
  'events',
  'channels',
  'posts',
];

/** A row is the address, its layout, and what a guest meets: the login page, a locked page, or the page. */
const ROUTES = {
  browsing: [
    ['/', 'default'],
    ...['/discover', '/live', '/channel', '/blog', '/stars', '/venues', '/clothes'].map((path) => [
      path,
      'scroller',
    ]),
    ...[
      '/program/{program}',
      '/program/{festival}',
      '/video/{video}',
      '/channel/{channel}',
      '/blog/{blog}',
      '/venues/{venue}',
      '/clothes/{clothes}',
    ].map((path) => [path, 'default']),
    ...['', '/bio', '/gallery', '/posts', '/posts/{post}'].map((tab) => [
      `/{star}${tab}`,
      'default',
    ]),
    ...['/personaldata', '/terms', '/privacy', '/info/imprint', '/download'].map((path) => [
      path,
      'default',
    ]),
    ['/MiamiGardensMetaverse', 'empty'],
    ['/ExploreMetaverse', 'empty'],
  ],
  'watching and paying': [
    ['/program/{program}/play', 'default', 'locked'],
    ['/video/{video}/play', 'default', 'locked'],
    ['/program/{program}/preview', 'minimal'],
    ['/video/{video}/preview', 'minimal'],
    ...[
      '/program/{program}/purchase',
      '/video/{video}/purchase',
      '/channel/{channel}/purchase',
      '/venue/{venue}/purchase',
      '/clothes-purchase/{clothes}',
    ].map((path) => [path, 'minimal', 'login']),
    ...['/buy-token', '/donation', '/upgrade', '/claim/{gift}'].map((path) => [path, 'minimal']),
    ['/upgrade/gift', 'minimal', 'login'],
    ['/pass/{pass}', 'default'],
    ...[
      '/redeemcode',
      '/transactions',
      '/my-purchases',
      '/my-purchases/gifts',
      '/event',
      '/event/{program}/guests',
      '/studio/invitation',
    ].map((path) => [path, 'default', 'login']),
    ['/join', 'default'],
    ['/joinceekstars', 'default'],
  ],
  accounts: [
    ...[
      '/login',
      '/login/user-welcome-page/',
      '/login/by-mail',
      '/signup',
      '/forgot-password',
      '/ressetpassword/a@example.test/token',
    ].map((path) => [path, 'empty', 'only']),
    ['/update-user-info?token=abc', 'default', 'only'],
    ['/user-interests', 'empty', 'login'],
    ...['', '/billing-info', '/wallet-info', '/2fa', '/notifications'].map((tab) => [
      `/user${tab}`,
      'default',
      'login',
    ]),
    ...['', ...FAVES_TABS.slice(1)].map((tab) => [`/my-faves/${tab}`, 'default', 'login']),
    ['/check-qr', 'default', 'login'],
    ['/notifications', 'default', 'login'],
    ['/unsubscribe/token', 'minimal'],
    ['/embed/{program}/unlock', 'minimal'],
  ],
};

/** The pages that only their own people see, by the demo account that walks them. */
const BACKSTAGE = {
  'admin@example.com': [
    ...['checklist', 'brand', 'navigation', 'shelves', 'artists', 'lineup/{program}'],
    ...['stages', 'people/{person}', 'payouts', 'newsletter', 'settings'],
  ].map((section) => `/admin/${section}`),
  'artist@example.com': [
    ...['/studio/payouts', '/studio/lineups', '/studio/lineup/{own}', '/studio/figures/{own}'],
    ...['/event/{own}/embed', '/event/{own}/write', '/embed/{own}/tickets', '/embed/{video}'],
  ],
};

/** Of the ticket that the demo's viewer has to give away. */
async function giftToken(request) {
  const data = { emailOrName: 'viewer@example.com', password: PASSWORD };
  const viewer = (await (await request.post('/auth/log-in', { data })).json()).data;
  const headers = { authorization: `Bearer ${viewer.accessToken}` };
  const [gift] = (await (await request.get('/api/gifts', { headers })).json()).data;
  const linked = await request.post(`/api/gifts/${gift._id}/link`, { headers });
  return (await linked.json()).data.link.split('/').at(-1);
}

async function demoIds(request) {
  const paid = (collection) => demoItem(request, collection, ({ access }) => access === 'paid');
  const post = await demoItem(request, 'posts');
  const festival = await demoItem(request, 'programs', ({ title }) =>
    title.endsWith('First Night'),
  );
  const offers = (await (await request.get(`/api/items/${festival._id}/offers`)).json()).data;
  return {
    festival: festival._id,
    pass: offers.findLast(({ items }) => items.length > 1)._id,
    gift: await giftToken(request),
    program: (
      await demoItem(
        request,
        'programs',
        ({ access, state }) => access === 'paid' && state === 'upcoming',
      )
    )._id,
    video: (await paid('videos'))._id,
    channel: (await paid('channels'))._id,
    venue: (await paid('venues'))._id,
    clothes: (await paid('clothes'))._id,
    blog: (await demoItem(request, 'blogs'))._id,
    post: post._id,
    star: post.star.urlId,
  };
}

/**
 * Checks the page as it stands, at both widths, and adds its links and images to `addresses`.
 * Axe is slow, so a page that is visited twice is `audited` at one width each time.
 */
async function inspect(page, name, addresses, audited = [1280, 360]) {
  await expect(page.locator('h1').first()).toBeAttached();
  await expect(page.locator('main [aria-busy=true]')).toHaveCount(0);
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect.soft(overflow, `sideways scroll on ${name} at ${width} px`).toBeLessThanOrEqual(0);
    if (!audited.includes(width)) continue;
    // The bottom bar is made part of the page, or axe takes whatever scrolls under it for a covered target.
    await page
      .locator('nav[aria-label=Sections]')
      .evaluateAll((bars) => bars.forEach((bar) => (bar.parentElement.style.position = 'static')));
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .withTags(WCAG_AA)
      .analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        `axe on ${name} at ${width} px`,
      )
      .toEqual([]);
  }
  await page.setViewportSize({ width: 1280, height: 800 });
  const found = await page
    .locator('a[href^="/"], img[src^="/"]')
    .evaluateAll((all) => all.map((one) => one.getAttribute('href') ?? one.getAttribute('src')));
  found.forEach((address) => addresses.add(address));
}

async function brokenAmong(request, addresses: Set<string>) {
  const broken = [];
  for (const address of addresses) if (!(await request.head(address)).ok()) broken.push(address);
  return broken;
}

for (const [group, rows] of Object.entries(ROUTES)) {
  for (const who of ['a guest', 'a signed-in user']) {
    test(`the ${group} routes, for ${who}`, async ({ page, context, request }) => {
      test.setTimeout(600_000);
      const guest = who === 'a guest';
      await page.emulateMedia({ colorScheme: guest ? 'dark' : 'light' });
      if (!guest) await logInAsNewUser(context);
      const ids = await demoIds(request);
      const addresses = new Set<string>();

      for (const [pattern, layout, forGuest] of rows) {
        if (forGuest === 'only' && !guest) continue;
        const path = pattern.replace(/\{(\w+)\}/g, (_, name) => ids[name]);
        expect((await page.goto(path)).status(), pattern).toBe(200);
        if (guest && forGuest === 'login') {
          await expect(page, pattern).toHaveURL('/login');
          continue;
        }
        await expect(page.locator('#root > [data-layout]'), pattern).toHaveAttribute(
          'data-layout',
          layout,
        );
        if (guest && forGuest === 'locked') {
          await expect(page.getByRole('dialog')).toContainText('Please log in to continue');
          await page.keyboard.press('Escape');
          await expect(page.getByRole('dialog')).toHaveCount(0);
        }
        if (!guest && ['default', 'scroller'].includes(layout))
          await expect(page.getByRole('banner').getByRole('link', { name: 'Sign up' })).toHaveCount(
            0,
          );
        const twice = forGuest !== 'login' && forGuest !== 'only';
        await inspect(page, pattern, addresses, twice ? [guest ? 360 : 1280] : undefined);
        expect(new URL(page.url()).pathname, pattern).toContain(
          path.split('?')[0].replace(/\/$/, ''),
        );
      }

      expect(await brokenAmong(request, addresses)).toEqual([]);
    });
  }
}

for (const [email, patterns] of Object.entries(BACKSTAGE)) {
  test(`the backstage routes, for ${email}`, async ({ page, context, request }) => {
    test.setTimeout(600_000);
    await page.emulateMedia({ colorScheme: email.startsWith('admin') ? 'dark' : 'light' });
    const { _id: person, linkedArtistId } = await logIn(context, email);
    const paid = (collection, starId?: string) =>
      demoItem(
        request,
        collection,
        ({ access, star }) => access === 'paid' && (!starId || star?._id === starId),
      );
    const ids = {
      person,
      program: (await paid('programs'))._id,
      video: (await paid('videos'))._id,
      own: (await paid('programs', linkedArtistId))._id,
    };
    const addresses = new Set<string>();
    for (const pattern of patterns) {
      const path = pattern.replace(/\{(\w+)\}/g, (_, name) => ids[name]);
      expect((await page.goto(path)).status(), pattern).toBe(200);
      await waitForApp(page);
      await inspect(page, pattern, addresses);
      await expect(page, pattern).toHaveURL(path);
      await expect.soft(page.getByRole('button', { name: 'Try again' }), pattern).toHaveCount(0);
    }
    expect(await brokenAmong(request, addresses)).toEqual([]);
  });
}
