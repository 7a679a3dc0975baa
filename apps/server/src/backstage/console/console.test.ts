import { DEFAULT_SITE } from '@houselights/contracts/site';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { actsNamed } from '../../catalogue/audit/acts';
import { isAnAct } from '../../catalogue/audit/recording';
import { claimBroadcast } from '../../live/shows';
import { rowsOf } from '../../platform/platform';
import { payInThePast } from '../../demo/demo';
import { readSite } from '../../platform/site';
import { openSettings } from '../settings/service';
import {
  createBuyer,
  createTestItem,
  createTestUser,
  giveTokens,
  pay,
  signUpBody,
  startTestSite,
} from '../../testing';

let site, admin;
beforeAll(async () => {
  site = await startTestSite();
  admin = await createTestUser(site, { role: 'admin' });
});
afterAll(() => site.close());

const read = async (url, as = admin) => (await site.call('GET', url, { as })).json().data;
const send = (method, url, body?, as = admin) => site.call(method, url, { as, body });
const lastAct = async () => (await read('/api/admin/audit'))[0];

test('an admin’s acts are logged, also through the calls of owners; refused ones are not', async () => {
  const id = await createTestItem(site, { title: 'Encore' });
  await send('DELETE', `/api/videos/${id}/captions/en`);
  const logged = await lastAct();
  expect(logged).toMatchObject({ admin: admin.userName, subject: 'Encore, en', finished: true });
  expect((await send('PUT', `/api/admin/users/${admin.id}/suspension`)).statusCode).toBe(409);
  const artist = await createTestUser(site, { artist: true });
  await send('POST', '/api/studio/items', { kind: 'post', title: 'Hello' }, artist);
  expect(await lastAct()).toEqual(logged);
  expect([
    (await read('/api/admin/audit?search=ENCORE')).length,
    await read('/api/admin/audit?search=%25'),
  ]).toEqual([1, []]);
});

test('a suspension ends sessions and refuses logins until it is lifted', async () => {
  const fan = await createTestUser(site);
  const logIn = () =>
    site.call('POST', '/auth/log-in', { body: { emailOrName: fan.email, password: fan.password } });
  await send('PUT', `/api/admin/users/${fan.id}/suspension`);
  expect(await lastAct()).toMatchObject({ action: 'Suspend a user', subject: fan.userName });
  expect(await read(`/api/admin/users?search=${fan.email}`)).toMatchObject([{ suspended: true }]);
  expect((await site.call('GET', '/api/user/me', { as: fan })).statusCode).toBe(401);
  expect((await logIn()).json().error).toMatch(/suspended/);
  const showId = await createTestItem(site, { kind: 'program', ownerId: fan.id });
  await expect(claimBroadcast(site.platform, null, { showId })).rejects.toThrow(/suspended/);
  await send('DELETE', `/api/admin/users/${fan.id}/suspension`);
  expect((await logIn()).statusCode).toBe(200);
});

test('taking down a comment settles every report of it, and keeps what was said', async () => {
  const [troll, one, two] = [
    await createTestUser(site),
    await createTestUser(site),
    await createTestUser(site),
  ];
  const article = await createTestItem(site, { kind: 'blog' });
  const { _id: id } = (
    await send('POST', `/comment/${article}`, { message: 'Cheap tickets' }, troll)
  ).json();
  for (const fan of [one, one, two])
    await send('POST', '/api/reports', { subject: 'comment', id, reason: 'spam' }, fan);
  await send('PUT', `/comment/edit/${id}`, { message: 'Lovely show' }, troll);
  expect((await read('/api/admin/overview')).waiting.reports).toBe(2);

  await send('POST', `/api/admin/reports/${(await read('/api/admin/reports'))[0]._id}/take-down`);
  const settled = {
    status: 'removed',
    comment: { message: 'Cheap tickets', author: troll.userName },
  };
  expect(await read('/api/admin/reports')).toMatchObject([settled, settled]);
  expect(await read(`/comment/${article}`)).toEqual([]);
});

test.each([
  ['take-down', 404],
  ['dismiss', 200],
])('a reported video after %s answers %i', async (verdict, status) => {
  const id = await createTestItem(site);
  await send(
    'POST',
    '/api/reports',
    { subject: 'item', id, reason: 'rights' },
    await createTestUser(site),
  );
  await send('POST', `/api/admin/reports/${(await read('/api/admin/reports'))[0]._id}/${verdict}`);
  expect((await site.call('GET', `/api/videos/${id}`)).statusCode).toBe(status);
});

test('settings reach another process, sign-up and the price', async () => {
  const elsewhere = readSite(site.platform.config, structuredClone(DEFAULT_SITE.payments));
  const heard = new Promise(
    (resolve) => void openSettings(site.platform, elsewhere, { chooseTokenSource: resolve }),
  );
  await send('PUT', '/api/admin/settings/branding', { name: 'Nightjar' });
  await heard;
  expect([elsewhere.name, (await read('/api/site')).name]).toEqual(['Nightjar', 'Nightjar']);

  await send('PUT', '/api/admin/settings/minimums', {
    userName: 2,
    password: 4,
    firstName: 2,
    lastName: 2,
  });
  expect((await read('/api/site')).fieldMinimums).toMatchObject({ lastName: 2, eventTitle: 3 });
  expect(
    (
      await site.call('POST', '/auth/sign-up', {
        body: { ...signUpBody(), userName: 'Li', password: 'four' },
      })
    ).statusCode,
  ).toBeLessThan(300);

  const price = (body) => send('PUT', '/api/admin/settings/price', body);
  expect((await price({ source: 'fixed', usd: '1,500' })).statusCode).toBe(400);
  await price({ source: 'fixed', usd: '0,25' });
  expect((await site.call('GET', '/api/buytoken/price', { as: admin })).body).toContain('0.25');
  await price({ source: 'default' });
  expect((await site.call('GET', '/api/buytoken/price', { as: admin })).body).toContain('0.05');

  expect(
    (await send('PUT', '/api/admin/settings/links', { shop: 'javascript:alert(1)' })).statusCode,
  ).toBe(400);
  await send('PUT', '/api/admin/settings/links', { shop: 'https://shop.example.test' });
  await send('PUT', '/api/admin/settings/plans', { Year: 'A poster\n\nA hug' });
  const { links, payments } = await read('/api/site');
  expect([links, payments.planExtras.Year]).toEqual([
    { shop: 'https://shop.example.test' },
    ['A poster', 'A hug'],
  ]);
});

test('shelves are added, moved and hidden, and pages taken down', async () => {
  await createTestItem(site, { category: 'Jazz' });
  const shelf = { title: 'Late sets', kind: 'video', category: 'Jazz' };
  await send('POST', '/api/admin/shelves', shelf);
  const { _id } = (await read('/api/admin/shelves')).at(-1);
  await send('POST', `/api/admin/shelves/${_id}/move`, { by: -1 });
  expect((await read('/api/home')).shelves.at(-2)).toMatchObject({
    title: 'Late sets',
    href: '/discover?category=Jazz',
    items: [{ category: 'Jazz' }],
  });
  await send('PUT', `/api/admin/shelves/${_id}`, { ...shelf, published: false });
  expect((await read('/api/home')).shelves.map(({ id }) => id)).not.toContain(_id);

  await send('PUT', '/api/pages/rules', { title: 'Rules', body: 'Be kind.', published: false });
  expect((await site.call('GET', '/api/pages/rules')).statusCode).toBe(404);
  expect((await read('/api/admin/pages')).at(-1)).toMatchObject({
    slug: 'rules',
    published: false,
  });
});

test('a code is issued, redeemed and ended; an order is found and refunded', async () => {
  await giveTokens(site, 'float', 100);
  const [fan, late] = [await createBuyer(site, 1), await createTestUser(site)];
  const { code } = (
    await send('POST', '/api/admin/codes', { reward: 'tokens', coins: '50' })
  ).json().data;
  await send('POST', '/api/redeem', { code }, fan);
  await send('DELETE', `/api/admin/codes/${code}`);
  expect((await send('POST', '/api/redeem', { code }, late)).json().error).toMatch(/expired/);
  expect(await read('/api/admin/codes')).toMatchObject([
    { _id: code, uses: 1, expired: true, reward: '50 GLOW' },
  ]);

  const itemId = await createTestItem(site, { access: 'paid', priceCoins: 40 });
  await pay(site, fan, { itemType: 'video', itemId, method: 'tokens' });
  expect(await read('/api/admin/overview')).toMatchObject({
    floatIsLow: true,
    revenue: { tokenUnits: `40${'0'.repeat(18)}` },
  });
  const [{ _id }] = await read(`/api/admin/orders?search=${fan.userName}`);
  await send('POST', `/api/admin/orders/${_id}/refund`);
  expect((await read('/api/user/me', fan)).BSCTokens).toBe(51);
  expect([
    (await read('/api/admin/overview')).days.at(-1).sales,
    (await read('/api/admin/books')).faults,
  ]).toEqual([0, []]);
});

test('a card payout is recorded once, and never for more than is owed', async () => {
  const [artist, fan] = [await createTestUser(site), await createTestUser(site)];
  const subject = {
    kind: 'item',
    itemType: 'video',
    itemId: await createTestItem(site, { access: 'paid', priceCents: 1000, ownerId: artist.id }),
  };
  await site.platform.db.transaction((tx) =>
    payInThePast(tx, site.checkout.till, {
      userId: fan.id,
      subject,
      method: 'card',
      at: site.platform.now(),
      tokenUsd: 0.05,
    }),
  );
  const payOut = (amount, key) => send('POST', `/api/admin/payouts/${artist.id}`, { amount, key });
  expect((await payOut('8.01', randomUUID())).json().error).toBe('Only $8.00 is owed.');
  const key = randomUUID();
  await payOut('3', key);
  expect((await payOut('4', key)).json().details).toMatchObject({ reason: 'keyReused' });
  expect((await send('POST', '/api/attempts/settle', { key })).json().data.made).toBe(true);
  await payOut('3', key);
  expect(await read('/api/admin/payouts')).toMatchObject([{ _id: artist.id, cents: 500 }]);
});

test('a failed job is listed without its data, and queued again once', async () => {
  const { db } = site.platform;
  const [{ id }] = await rowsOf(
    db,
    sql`insert into pgboss.job (name, data, state, output, completed_on)
      values ('media-remove-files', '{"folders": ["secret"]}', 'failed', '{"message": "Disk full"}', now()) returning id`,
  );
  expect(await read('/api/admin/jobs')).toEqual([
    {
      _id: id,
      queue: 'media-remove-files',
      error: 'Disk full',
      attempts: 1,
      failedAt: expect.any(String),
    },
  ]);
  const retry = async () => (await send('POST', `/api/admin/jobs/${id}/retry`)).statusCode;
  expect([await retry(), await retry(), await read('/api/admin/jobs')]).toEqual([200, 404, []]);
  expect(
    await rowsOf(db, sql`select state, data from pgboss.job where name = 'media-remove-files'`),
  ).toEqual([{ state: 'created', data: { folders: ['secret'] } }]);
});

const charityId = randomUUID();
test.each([
  [
    'shelf',
    'title',
    { published: false },
    async () => {
      await send('POST', '/api/admin/shelves', { title: 'Shared', kind: 'video' });
      const last = async () => (await read('/api/admin/shelves')).at(-1);
      return [`/api/admin/shelves/${(await last())._id}`, last];
    },
  ],
  [
    'page',
    'title',
    { body: 'Other words' },
    async () => {
      await send('PUT', '/api/pages/shared', { title: 'Shared', body: 'Words' });
      return [
        '/api/pages/shared',
        async () => (await read('/api/admin/pages')).find(({ slug }) => slug === 'shared'),
      ];
    },
  ],
  [
    'charity',
    'title',
    { listed: false },
    async () => {
      const url = `/api/admin/charities/${charityId}`;
      await send('PUT', url, { title: 'Shared', payee: admin.email });
      return [
        url,
        async () => (await read('/api/admin/charities')).find(({ _id }) => _id === charityId),
      ];
    },
  ],
  [
    'section of the settings',
    'Month',
    { Year: 'A poster' },
    async () => [
      '/api/admin/settings/plans',
      async () => (await read('/api/admin/settings')).plans,
    ],
  ],
])(
  'two admins edit one %s: different fields stand, the same one is refused',
  async (_, field, other, make) => {
    const [url, stored] = await make();
    const startedFrom = await stored();
    const save = (changes) => send('PUT', url, { ...startedFrom, ...changes, startedFrom });
    await Promise.all([save({ [field]: 'First' }), save(other)]);
    expect((await save({ [field]: 'Second' })).json().details.fields).toEqual({
      [field]: 'This was changed meanwhile, and is now “First”. Save again to replace that.',
    });
    expect(await stored()).toMatchObject({ [field]: 'First', ...other });
  },
);

test('the audit log is read and searched in the reader’s language, whoever wrote it', async () => {
  site.platform.languages
    .voiceOf('de')
    .learn({ 'Issue a redeem code': 'Gutschein ausgeben', 'The {plan} plan': 'Das Abo {plan}' });
  const code = {
    code: 'SPRACHE1',
    reward: 'plan',
    plan: 'Month',
    coins: '',
    itemId: '',
    maxUses: '',
    lastDay: '',
  };
  const headers = { 'accept-language': 'de' };
  await site.call('POST', '/api/admin/codes', { as: admin, body: code, headers });
  const inGerman = await site.call('GET', '/api/admin/audit?search=gutschein', {
    as: admin,
    headers,
  });
  expect([await lastAct(), inGerman.json().data[0]]).toMatchObject([
    { action: 'Issue a redeem code', subject: 'SPRACHE1: The ONYX plan' },
    { action: 'Gutschein ausgeben', subject: 'SPRACHE1: Das Abo ONYX' },
  ]);
});

test('every act that is logged has a name in the catalogue', () => {
  const acts = site.modules.flatMap(({ name, routes }) =>
    routes.filter((route) => isAnAct(name, route)),
  );
  const named = actsNamed('');
  expect(acts.map(({ summary }) => summary).filter((act) => !named.includes(act))).toEqual([]);
});
