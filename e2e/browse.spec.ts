import { logIn, logInAsNewUser } from './support/accounts';
import { demoItem, waitForClip } from './support/catalogue';
import { waitForApp } from './support/hydration';
import { expect, test } from './support/test';

const HOSTILE = `</script><img src=x onerror="alert(1)"> "it's" =1+1 $& <!--app-->`;

/** Opens a page and waits until the user shows in the header, which is after hydration. */
async function openSignedIn(page, path) {
  await page.goto(path);
  await expect(page.getByRole('button', { name: /^Account:/ })).toBeVisible();
}

const timeOf = (page) => page.locator('video').evaluate((video) => video.currentTime);

test('search forgives a typo, works by keyboard and remembers the query', async ({
  page,
  context,
}) => {
  await logInAsNewUser(context);
  await openSignedIn(page, '/');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('combobox').fill('MÁRA quil');
  await expect(page.getByRole('option').first()).toContainText('Mara Quill');
  await page.getByRole('combobox').fill('mara qiull');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/mara-quill');
  await expect(page).toHaveTitle('Mara Quill · Houselights');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.getByRole('dialog')).toContainText('mara qiull');
});

test('Explore grows as it is scrolled, and keeps its place on Back', async ({ page, context }) => {
  await logInAsNewUser(context);
  await openSignedIn(page, '/discover?sort=title');
  const tiles = page.locator('main a[href^="/video/"]');
  await expect(tiles).toHaveCount(24);
  await tiles.last().scrollIntoViewIfNeeded();
  await tiles.nth(35).scrollIntoViewIfNeeded();
  await tiles.nth(35).click();
  await expect(page).toHaveURL(/\/video\//);
  await page.goBack();
  await expect(tiles.nth(35)).toBeInViewport();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 700 } });
  const topOf = (page) => page.evaluate(() => Math.round(scrollY));

  test('Back closes what lies over a page, and finds shelves and tabs in their place', async ({
    page,
    context,
  }) => {
    await logInAsNewUser(context);
    await openSignedIn(page, '/');
    const dialog = page.getByRole('dialog');
    const closesOnBack = async (opener) => {
      const address = page.url();
      await opener.click();
      await expect(dialog).toBeVisible();
      await page.goBack();
      await expect(dialog).toBeHidden();
      expect(page.url()).toBe(address);
    };
    await closesOnBack(page.getByRole('button', { name: 'Search' }));
    await closesOnBack(page.getByRole('button', { name: /^Account:/ }));

    const tile = page.locator('main section li:nth-child(5) a[href^="/video/"]').first();
    await tile.evaluate((link) =>
      link.scrollIntoView({ behavior: 'instant', block: 'center', inline: 'start' }),
    );
    const homeTitle = await page.title();
    await tile.click();
    await expect(page).toHaveURL(/\/video\//);
    // The address changes before the page is drawn, which closes overlays.
    await expect(page).not.toHaveTitle(homeTitle);
    // An overlay that was closed by its button costs no press of Back.
    await page.getByRole('button', { name: 'Search' }).click();
    await dialog.getByRole('button', { name: 'Close' }).click();
    await expect(dialog).toBeHidden();
    await page.goBack();
    await expect(page).toHaveURL('/');
    await expect(tile).toBeInViewport();

    await openSignedIn(page, '/mara-quill');
    await page.evaluate(() => scrollTo(0, 300));
    await page.getByRole('link', { name: 'Gallery' }).click();
    const picture = page.locator('main button[aria-haspopup=dialog] img').last();
    await expect(page.getByRole('link', { name: 'Gallery' })).toHaveAttribute('aria-current');
    expect(await topOf(page)).toBe(300);
    await closesOnBack(picture);
  });

  test('a reload finds the place deep in Explore, and the chosen chip', async ({
    page,
    context,
  }) => {
    await logInAsNewUser(context);
    await openSignedIn(page, '/discover');
    await page.locator('main li[aria-posinset="24"]').scrollIntoViewIfNeeded();
    const deep = page.locator('main li[aria-posinset="36"]');
    await expect(page.locator('main li[aria-posinset="40"]')).toBeAttached();
    await deep.scrollIntoViewIfNeeded();
    await expect(deep).toBeInViewport();
    const top = await topOf(page);
    await page.reload();
    await expect(deep).toBeInViewport();
    await expect.poll(() => topOf(page)).toBe(top);

    const chip = page.getByRole('group', { name: 'Categories' }).getByRole('button').last();
    await chip.click();
    await expect(page).toHaveURL(/category=/);
    await page.reload();
    await expect(chip).toBeInViewport();
  });
});

test('the player keeps its captions, leaves Space to Settings, and says when it is starved', async ({
  page,
  context,
  request,
  faults,
}) => {
  const user = await logInAsNewUser(context);
  const { _id } = await demoItem(
    request,
    'videos',
    ({ access, hasCaptions }) => access === 'free' && hasCaptions,
  );
  await waitForClip(request, `/api/videos/${_id}/playback`, user.headers);
  await openSignedIn(page, `/video/${_id}/play`);
  await expect.poll(() => timeOf(page)).toBeGreaterThan(0);
  const video = page.locator('video');
  await page.getByRole('button', { name: 'Settings' }).press('Space');
  await page.getByRole('combobox', { name: 'Captions' }).selectOption({ index: 1 });
  await expect(video).toHaveJSProperty('paused', false);
  await expect(page.locator('media-captions-button')).toBeChecked();

  const segments = /\/\d+\.mp4(\?|$)/;
  await page.route(segments, (route) => route.fulfill({ status: 503 }));
  await page.reload();
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  await expect(page.locator('media-captions-button')).toBeChecked();
  await page.unroute(segments);
  await expect(page.getByText('Reconnecting…')).toBeHidden();
  expect(faults.splice(0).filter((fault) => !fault.includes('503'))).toEqual([]);
});

test('a favourite is kept, and a watched video resumes where it stopped', async ({
  page,
  context,
  request,
}) => {
  const user = await logInAsNewUser(context);
  const video = await demoItem(
    request,
    'videos',
    ({ access, hasCaptions }) => access === 'free' && hasCaptions,
  );
  await waitForClip(request, `/api/videos/${video._id}/playback`, user.headers);
  await openSignedIn(page, `/video/${video._id}`);
  await page.getByRole('button', { name: 'Favorite', exact: true }).click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect.poll(() => timeOf(page)).toBeGreaterThan(0);
  await expect(page.locator('track[kind=subtitles]')).not.toHaveCount(0);
  const saved = page.waitForResponse(
    (answer) =>
      answer.url().includes('/api/watched/') && answer.request().postDataJSON().positionS === 6,
  );
  await page
    .locator('video')
    .evaluate((player) => Object.assign(player, { currentTime: 6 }).pause());
  await saved;

  for (const tab of ['favorites', 'watched']) {
    await openSignedIn(page, `/my-faves/${tab}`);
    await expect(page.locator('main').getByRole('link', { name: video.title })).toBeVisible();
  }
  // A pointer that rests on the button has the video fetched, and the click starts it before its page.
  await page.mouse.move(0, 0);
  await openSignedIn(page, `/video/${video._id}`);
  const resume = page.getByRole('link', { name: 'Resume from 0:06' });
  await Promise.all([page.waitForResponse(/\/\d+\.mp4$/), resume.hover()]);
  await page.evaluate(() =>
    addEventListener('play', ({ target }) => (target.dataset.begunAt ??= location.pathname), true),
  );
  await resume.click();
  const firstTime = await page.waitForFunction(() => document.querySelector('video')?.currentTime);
  expect(await firstTime.jsonValue()).toBeGreaterThanOrEqual(6);
  const player = page.locator('media-controller video');
  await expect(player).toHaveAttribute('data-begun-at', `/video/${video._id}`);
  await expect(page).toHaveURL(`/video/${video._id}/play`);
  await expect(player).toBeFocused();
});

test('a guest plays a paid video’s preview, but meets a locked player for the rest', async ({
  page,
  request,
}) => {
  const video = await demoItem(request, 'videos', ({ access }) => access === 'paid');
  await waitForClip(request, `/api/videos/${video._id}/preview`);
  await page.goto(`/video/${video._id}/preview`);
  await expect.poll(() => timeOf(page)).toBeGreaterThan(0);
  await page.goto(`/video/${video._id}/play`);
  await expect(page.getByRole('dialog')).toContainText('Please log in to continue');
  await expect(page.locator('video')).toHaveCount(0);
});

test('a comment is written, answered, edited and deleted, and stays text', async ({
  page,
  context,
  request,
}) => {
  const user = await logInAsNewUser(context);
  await openSignedIn(page, `/blog/${(await demoItem(request, 'blogs'))._id}`);
  const write = async (label, text) => {
    await page.getByRole('textbox', { name: label }).fill(text);
    await page.keyboard.press('Control+Enter');
    await expect(page.getByRole('paragraph').filter({ hasText: text })).toBeVisible();
  };
  await write('Add a comment', HOSTILE);
  await page.getByRole('button', { name: `Reply to ${user.userName}` }).click();
  await write(`Reply to ${user.userName}`, 'A second thought');
  await page.getByRole('button', { name: 'Edit' }).last().click();
  await write('Edit your comment', 'A third thought');
  await page.getByRole('button', { name: 'Delete' }).first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('A third thought')).toHaveCount(0);
});

test('served HTML carries the share card, and a hostile title stays text', async ({
  page,
  request,
  newContext,
}) => {
  const video = await demoItem(request, 'videos');
  const html = await (await request.get(`/video/${video._id}?utm_source=x`)).text();
  expect(html).toMatch(new RegExp(`<link rel="canonical" href="[^"]+/video/${video._id}"`));
  expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(html)[1])).toMatchObject({
    '@type': 'VideoObject',
    name: video.title,
  });
  await expect(await request.get(/og:image" content="([^"]+)/.exec(html)[1])).toBeOK();

  const { headers } = await logIn(await newContext(), 'admin@example.com');
  await expect(
    await request.put('/api/pages/hostile', { headers, data: { title: HOSTILE, body: HOSTILE } }),
  ).toBeOK();
  await page.goto('/info/hostile');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(HOSTILE);
  expect(
    JSON.parse(await page.locator('script[type="application/ld+json"]').textContent()).name,
  ).toBe(HOSTILE);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('unknown addresses are real 404s, and private pages are not indexed or kept', async ({
  page,
  request,
}) => {
  for (const path of ['/no-such-star', '/mara-quill/no-such-tab', '/video/1', '/a/b/c/d']) {
    expect((await request.get(path)).status(), path).toBe(404);
  }
  expect((await (await request.get('/api/nothing')).json()).details.errorCode).toBe(404001);
  expect((await request.get('/assets/gone.js')).headers()['content-type']).toContain('json');
  expect((await request.get('/user/user-info')).headers()).toMatchObject({
    'x-robots-tag': 'noindex',
    'cache-control': 'no-store',
  });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto('/no-such-star');
  await expect(page.getByText('Page Not Found: /no-such-star')).toBeVisible();
  await page.clock.resume();
  await expect(page).toHaveURL('/');
});

test('with the API down, the maintenance page is shown', async ({ page, context, faults }) => {
  await logInAsNewUser(context);
  await openSignedIn(page, '/');
  // As the proxy in front answers then. With no answer at all, the page stays and waits.
  await page.route('**/api/**', (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }));
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Stars' }).click();
  await expect(page.getByText('We are currently undergoing maintenance.')).toBeVisible();
  await page.close();
  faults.length = 0;
});

test('the home page fetches no script but the one that the budget weighs', async ({ page }) => {
  const scripts = [];
  page.on('request', (made) => made.resourceType() === 'script' && scripts.push(made.url()));
  await page.goto('/', { waitUntil: 'networkidle' });
  await waitForApp(page);
  expect(scripts).toHaveLength(1);
});

test('a button pressed before the script has come is not lost', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await page.getByRole('button', { name: 'Search' }).click();
  release();
  await expect(page.getByRole('combobox')).toBeFocused();
});
