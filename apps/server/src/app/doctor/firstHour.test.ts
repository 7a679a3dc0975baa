import { standardNavigation } from '@houselights/contracts/navigation';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deleteItem, updateItem } from '../../catalogue/items';
import { rowsOf } from '../../platform/platform';
import { createBuyer, createTestItem, createTestUser, pay, startTestSite } from '../../testing';

let site, admin;
beforeAll(async () => {
  site = await startTestSite();
  admin = await createTestUser(site, { role: 'admin' });
});
afterAll(() => site.close());

const read = async (url) => (await site.call('GET', url, { as: admin })).json().data;
const send = (method, url, body) => site.call(method, url, { as: admin, body });
const inTx = (work) => site.platform.db.transaction(work);

test('the checklist ticks itself, and leaves the overview with the first sale', async () => {
  const done = async () =>
    (await read('/api/admin/checklist')).steps.filter((step) => step.done).map(({ id }) => id);
  const shown = async () => (await read('/api/admin/checklist')).onOverview;
  expect([await done(), await shown()]).toEqual([[], true]);
  expect((await read('/api/admin/overview')).floatIsLow).toBe(false);

  await send('PUT', '/api/admin/settings/checklist', { hidden: true });
  expect(await shown()).toBe(false);
  await send('PUT', '/api/admin/settings/checklist', { hidden: false });

  await send('PUT', '/api/admin/settings/branding', { name: 'Nightjar', brand: null });
  await send('PUT', '/api/pages/terms', { title: 'Terms', body: 'Ours.' });
  await createTestItem(site, { status: 'draft', access: 'paid', priceCoins: 5 });
  expect(await done()).toEqual(['brand']);
  await send('PUT', '/api/pages/privacy', { title: 'Privacy', body: 'Ours.' });
  await createTestItem(site);
  expect(await done()).toEqual(['brand', 'legal', 'publish']);
  const itemId = await createTestItem(site, { access: 'paid', priceCoins: 5 });
  expect([(await done()).at(-1), await shown()]).toEqual(['price', true]);
  await pay(site, await createBuyer(site, 10), { itemType: 'video', itemId, method: 'tokens' });
  expect([(await done()).at(-1), await shown()]).toEqual(['sale', false]);
});

test('the console runs doctor’s checks, and a failure leaves its step undone', async () => {
  const steps = await read('/api/admin/checks');
  expect(
    steps.map(({ id, done, findings }) => [id, done, findings.map(({ name }) => name)]),
  ).toEqual([
    [
      'server',
      true,
      ['address', 'database', 'secret', 'storage', 'CDN', 'disk', 'MediaMTX', 'ffmpeg'],
    ],
    ['mail', false, ['mail']],
    ['payments', false, ['Stripe', 'chain', 'price']],
  ]);

  const { env } = site.platform.config;
  const { PATH } = env;
  env.PATH = '';
  const [server] = await read('/api/admin/checks').finally(() => (env.PATH = PATH));
  expect([server.done, server.findings.at(-1)]).toEqual([
    false,
    { name: 'ffmpeg', state: 'fail', text: expect.stringContaining('Install a full build') },
  ]);
});

test('the navigation is saved, merged with another’s edit, and set back', async () => {
  const standard = standardNavigation({});
  const save = (changes, startedFrom) =>
    send('PUT', '/api/admin/settings/navigation', { ...standard, ...changes, startedFrom });
  expect((await read('/api/admin/settings')).navigation).toEqual(standard);

  const header = [
    { href: '/live', title: '' },
    { href: 'https://shop.example', title: 'Shop' },
  ];
  await save({ header }, standard);
  await save({ tagline: 'Late nights' }, standard);
  expect((await read('/api/site')).navigation).toEqual({
    ...standard,
    header,
    tagline: 'Late nights',
  });
  const stale = await save({ header: header.slice(0, 1) }, standard);
  expect([stale.statusCode, stale.json().error]).toEqual([
    409,
    expect.stringContaining('Live and Shop'),
  ]);

  for (const [changes, message] of [
    [{ header: [{ href: 'javascript:void(0)', title: 'Run' }] }, 'must start with'],
    [{ header: [{ href: '//elsewhere.example', title: 'Away' }] }, 'must start with'],
    [{ header: [{ href: '/info/rules', title: ' ' }] }, 'needs a name'],
    [{ header: Array(6).fill(header[0]) }, '5 links at most'],
    [{ footer: [{ title: '', links: header }] }, 'needs a heading'],
    [{ footer: [] }, 'at least one column'],
  ]) {
    const refused = await save(changes);
    expect([refused.statusCode, refused.json().error]).toEqual([
      400,
      expect.stringContaining(message),
    ]);
  }

  await save({});
  expect(await read('/api/site')).not.toHaveProperty('navigation');
});

test('a picked shelf keeps its order, and shows only what is public', async () => {
  const video = await createTestItem(site, { title: 'Encore' });
  const star = await createTestItem(site, { kind: 'star', urlId: 'wren' });
  const draft = await createTestItem(site, { status: 'draft' });
  const unlisted = await createTestItem(site, { listed: false });
  const rule = { title: 'Picks', kind: 'video' };
  const shelf = { ...rule, picked: true, itemIds: [star, draft, video, unlisted] };
  const home = async () => (await read('/api/home')).shelves.find(({ title }) => title === 'Picks');
  const onIt = async () => (await home()).items.map(({ _id }) => _id);

  for (const itemIds of [[], [randomUUID()], ['Encore']])
    expect((await send('POST', '/api/admin/shelves', { ...shelf, itemIds })).statusCode).toBe(400);
  await send('POST', '/api/admin/shelves', { ...shelf, itemIds: [...shelf.itemIds, star] });
  expect([await onIt(), (await home()).href]).toEqual([[star, video], null]);
  const { _id, items } = (await read('/api/admin/shelves')).at(-1);
  expect(items.map(({ shown }) => shown)).toEqual([true, false, true, false]);

  const url = `/api/admin/shelves/${_id}`;
  // A program that knows nothing of picks leaves them alone.
  await send('PUT', url, rule);
  await inTx((tx) => updateItem(tx, draft, { status: 'published' }));
  expect(await onIt()).toEqual([star, draft, video]);

  await inTx((tx) => deleteItem(tx, draft));
  await send('PUT', url, { ...shelf, itemIds: [video, draft, star], startedFrom: shelf });
  expect(await onIt()).toEqual([video, star]);
  const stale = await send('PUT', url, { ...shelf, itemIds: [star], startedFrom: shelf });
  expect([stale.statusCode, stale.json().error]).toEqual([409, expect.stringContaining('Encore')]);

  await send('PUT', url, { ...shelf, picked: false });
  expect((await home()).href).toBe('/discover');
});

test('a star at an address that the site has taken moves, and can still be found', async () => {
  const { db } = site.platform;
  expect(await read('/api/join/moved-star')).toBeNull();
  const stars = {};
  for (const urlId of ['join', 'embed', 'embed-star']) {
    stars[urlId] = await createTestItem(site, {
      kind: 'star',
      title: 'Join',
      urlId: `old-${urlId}`,
    });
    await db.execute(sql`update items set url_id = ${urlId} where id = ${stars[urlId]}`);
  }
  await db.execute(sql`
    insert into artist_applications (user_id, title, url_id, category, bio, website, created_at)
    values (${admin.id}, 'Pass', 'pass', 'Jazz', '', '', now())`);
  const migration = new URL('../../../migrations/0260_addresses_of_the_site.sql', import.meta.url);
  await db.execute(sql.raw(readFileSync(migration, 'utf8')));

  expect(await read('/api/join/moved-star')).toEqual({ title: 'Join', href: '/join-star' });
  expect(await read('/api/stars/join')).toMatchObject({ _id: stars.join, urlId: 'join-star' });
  expect((await read('/api/stars/embed')).urlId).toBe(`embed-${stars.embed.slice(0, 8)}`);
  expect(await rowsOf(db, sql`select url_id from artist_applications`)).toEqual([
    { url_id: 'pass-star' },
  ]);
});
