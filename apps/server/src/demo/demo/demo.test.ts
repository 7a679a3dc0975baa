import { COLLECTIONS } from '@houselights/contracts/catalogue';
import { OUTSIDE_LINKS } from '@houselights/contracts/site';
import { listPages } from '../../catalogue/information';
import { startTestSite } from '../../testing';
import { auditOrders } from '../../testing/books';
import { DISCOUNT_CODE, FIRST_NIGHT, PRESALE_CODE } from './content/festival';
import { findNews } from '../../audience/notifications';
import { demoId, seedDemo } from './seed';
import { closeBoxOffice } from './steps/boxOffice';

let site;
const seed = async (steps = site.demoSteps) => {
  const lines = [];
  await seedDemo(site.platform, steps, (line) => lines.push(line));
  return lines;
};
const list = async (kind) =>
  (await site.call('GET', `/api/${COLLECTIONS[kind]}?limit=100`)).json().data;
const logIn = async ({ email, password }) =>
  (await site.call('POST', '/auth/log-in', { body: { emailOrName: email, password } })).json().data;

// With no PATH there is no ffmpeg, which keeps this quick and shows what such a machine gets.
beforeAll(async () => {
  site = await startTestSite({ DEMO_CLIPS: 'few', PATH: '' });
});
afterAll(() => site.close());

test('a seed that is cut off resumes, and a later start repeats nothing', async () => {
  const failing = {
    name: site.demoSteps[1].name,
    prepare: async () => {
      const write = await site.demoSteps[1].prepare();
      return (tx) => write(tx).then(() => Promise.reject(new Error('Power cut')));
    },
  };
  await expect(seed([site.demoSteps[0], failing])).rejects.toThrow('Power cut');
  expect((await seed())[0]).toBe('Made the demo’s stars.');
  expect(await seed()).toEqual([]);
});

test('the catalogue is full, and no two items share their artwork', async () => {
  await seed();
  const counts = { star: 12, video: 41, channel: 8, program: 10, blog: 8, venue: 4, clothes: 9 };
  const pictures = new Set();
  for (const [kind, count] of Object.entries(counts)) {
    const items = await list(kind);
    expect(items).toHaveLength(count);
    for (const { artwork } of items)
      pictures.add((await site.call('GET', artwork.url)).rawPayload.toString('base64'));
  }
  expect(pictures.size).toBe(92);
  const videos = await list('video');
  expect(new Set(videos.map(({ access }) => access)).size).toBe(3);
  expect(
    videos.filter(({ projection, hasCaptions }) => projection === '360' || hasCaptions),
  ).toHaveLength(2);
  expect((await list('channel')).filter(({ videoCount }) => videoCount === 0)).toEqual([]);
});

test('the accounts log in, and every outside link has its page', async () => {
  await seed();
  const users = [];
  for (const account of site.site.demo.accounts) users.push(await logIn(account));
  expect(
    users.map((user) => [user.email, user.role, !!user.subscriptionDateEnd, !!user.linkedArtistId]),
  ).toEqual([
    ['viewer@example.com', 'user', false, false],
    ['subscriber@example.com', 'user', true, false],
    ['artist@example.com', 'user', true, true],
    ['admin@example.com', 'admin', false, false],
  ]);
  const paths = (await listPages(site.platform.db, site.site)).map(({ slug }) => `/info/${slug}`);
  for (const link of OUTSIDE_LINKS) expect(paths).toContain(site.site.links[link]);
});

test('the viewer has news of the stars they follow, some of it unread', async () => {
  await seed();
  const as = await logIn(site.site.demo.accounts[0]);
  const { data } = (await site.call('GET', '/api/notifications', { as })).json();
  expect(data.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['announced', 'published']));
  expect(data.some(({ read }) => !read)).toBe(true);
  const { db, now } = site.platform;
  expect(await db.transaction((tx) => findNews(tx, now()))).toEqual([]);
});

test('the festival has its offers, codes and books, and its invented seller ends with the demo', async () => {
  await seed();
  const as = await logIn(site.site.demo.accounts[3]);
  const read = async (path) => (await site.call('GET', path, { as })).json().data;
  const offers = async (query) =>
    (await site.call('GET', `/api/items/${FIRST_NIGHT.id}/offers${query}`)).json().data;
  const [open, all] = [await offers(''), await offers(`?presaleCode=${PRESALE_CODE}`)];
  expect([open.length, all.length]).toEqual([6, 7]);
  const body = {
    itemType: 'program',
    itemId: FIRST_NIGHT.id,
    offerId: all.find(({ name }) => name === 'Both nights')._id,
    discountCode: DISCOUNT_CODE,
    country: 'DE',
  };
  const estimate = () => site.call('POST', '/api/purchases/estimate', { body });
  expect((await estimate()).json().data).toMatchObject({
    totalCents: 2400,
    tax: { included: true, rates: [{ percent: 19, cents: 2 * 192 }] },
  });
  expect(await read('/api/admin/invoices?search=CN-')).toMatchObject([{ totalCents: -500 }]);
  expect(await auditOrders(site.platform.db)).toEqual({});

  await site.platform.db.transaction((tx) => closeBoxOffice(tx, site.platform.now()));
  expect(await read('/api/admin/tax')).toMatchObject({ seller: { name: '' }, rates: [] });
  expect((await read('/api/admin/pages')).map(({ slug }) => slug)).not.toContain('imprint');
  expect((await estimate()).json().error).toMatch(/code/);
});

test('one shelf is picked by hand, and the footer has a link of the operator’s', async () => {
  const data = async (url) => (await site.call('GET', url)).json().data;
  const picked = (await data('/api/home')).shelves.find(({ href }) => href === null);
  expect(picked.items).toHaveLength(6);
  const { href, title } = (await data('/api/site')).navigation.footer[0].links.at(-1);
  expect((await data(href.replace('/channel/', '/api/channels/'))).title).toBe(title);
});

test('without ffmpeg the site says that uploads are off', async () => {
  await seed();
  expect(site.modules.flatMap(({ notices = [] }) => notices).join()).toMatch(/ffmpeg/);
  const as = await logIn(site.site.demo.accounts[2]);
  const answer = await site.call('POST', '/api/uploads', {
    as,
    headers: { 'tus-resumable': '1.0.0', 'upload-length': 9 },
  });
  expect([answer.statusCode, answer.json().error]).toEqual([
    503,
    expect.stringMatching(/no ffmpeg/),
  ]);
});

test('coming shows are still to come a year later', async () => {
  await seed();
  site.advance(365 * 86_400_000);
  await seed();
  const coming = (await list('program')).filter(({ state }) => state === 'upcoming');
  expect(coming.map(({ startsAt }) => new Date(startsAt) > site.platform.now())).toEqual(
    Array(7).fill(true),
  );
});

test('a past show and the artist’s videos have figures', async () => {
  await seed();
  const as = await logIn(site.site.demo.accounts.find(({ email }) => email.startsWith('admin@')));
  const figures = async (id) =>
    (await site.call('GET', `/api/studio/figures/${id}`, { as })).json().data;
  const show = await figures(demoId('program', 'Last Stop'));
  expect(Math.max(...show.live.viewers)).toBe(show.peakViewers);
  expect(show.health.points.length).toBeGreaterThan(60);
  const paid = (await list('video')).filter(({ access }) => access === 'paid');
  const watched = (await Promise.all(paid.map(({ _id }) => figures(_id)))).filter(
    (one) => one.recording,
  );
  expect(watched.flatMap(({ bySource }) => bySource.map(({ name }) => name))).toContain(
    'newsletter',
  );
});
