import { afterAll, beforeAll, expect, test } from '@jest/globals';
import sharp from 'sharp';
import { findItem } from '../../catalogue/items';
import { assets } from '../../video/media';
import {
  createBuyer,
  createTestItem,
  createTestUser,
  mailTo,
  pay,
  startTestSite,
} from '../../testing';

let site, admin;
beforeAll(async () => {
  site = await startTestSite();
  admin = await createTestUser(site, { role: 'admin' });
});
afterAll(() => site.close());

const read = async (as, url) => (await site.call('GET', url, { as })).json().data;
const send = (as, method, url, body?) => site.call(method, url, { as, body });
const itemUrl = (id) => `/api/studio/items/${id}`;
const move = (as, id, to) => send(as, 'POST', `${itemUrl(id)}/standing`, { move: to });
const edit = async (as, id, changes) =>
  send(as, 'PUT', itemUrl(id), { ...(await read(as, itemUrl(id))).values, ...changes });
const opens = async (as, id) =>
  (await site.call('GET', `/api/videos/${id}`, { as })).statusCode === 200;
const act = (urlId) => ({
  title: 'Ashby',
  urlId,
  category: 'Folk',
  bio: 'Songs about rivers.',
  rights: true,
});

async function videoOf(artist, fields = {}, asset = {}) {
  const [{ id: assetId }] = await site.platform.db
    .insert(assets)
    .values({
      status: 'complete',
      durationS: 200,
      renditions: [{ name: '360p' }],
      source: { folder: 'uploads/none', keys: [] },
      ...asset,
    })
    .returning();
  return createTestItem(site, { ownerId: artist.id, video: { assetId }, ...fields });
}

test('an application is declined, made again and approved with a plan', async () => {
  const fan = await createTestUser(site);
  const decide = async (verb, body) => {
    const [{ _id }] = await read(admin, '/api/admin/applications');
    return send(admin, 'POST', `/api/admin/applications/${_id}/${verb}`, body);
  };
  await send(fan, 'POST', '/api/application', act('ashby'));
  expect(await read(fan, '/api/application')).toBe('pending');
  for (const urlId of ['ashby', 'admin']) {
    const rival = await send(await createTestUser(site), 'POST', '/api/application', act(urlId));
    expect(rival.json().details.fields.urlId).toMatch(/taken/);
  }

  await decide('decline', { note: 'Send a recording.' });
  expect(await read(fan, '/api/application')).toBe('declined');
  expect((await mailTo(site, fan.email))[0].text).toContain('Send a recording.');

  await send(fan, 'POST', '/api/application', act('ashby'));
  await decide('approve', { plan: 'Month' });
  const star = await read(null, '/api/stars/ashby');
  expect(await read(fan, '/api/user/me')).toMatchObject({
    linkedArtistId: star._id,
    subscriptionPeriod: 'Month',
  });
  expect((await decide('approve', {})).statusCode).toBe(409);
});

test('an artist edits their own video, and neither another’s nor what is an admin’s to set', async () => {
  const [artist, rival] = [
    await createTestUser(site, { artist: true }),
    await createTestUser(site, { artist: true }),
  ];
  const id = await videoOf(artist);
  await edit(artist, id, {
    access: 'paid',
    price: '4,99',
    is360: true,
    featuredRank: '1',
    starId: rival.linkedArtistId,
  });
  expect(await findItem(site.platform.db, id)).toMatchObject({
    priceCents: 499,
    video: { projection: '360' },
    featuredRank: null,
    starId: null,
  });
  expect((await send(rival, 'DELETE', itemUrl(id))).statusCode).toBe(404);
  expect(await read(rival, '/api/studio/items')).toEqual([]);

  const preview = (from, to) => send(artist, 'PUT', `${itemUrl(id)}/preview`, { from, to });
  expect((await preview('3:00', '3:30')).json().error).toBe('The video ends before that.');
  await preview('1:00', '90');
  expect((await read(artist, itemUrl(id))).preview).toEqual({ fromS: 60, toS: 90, durationS: 200 });
});

test('pictures are cut to their shape, and a file that is not one is refused', async () => {
  const artist = await createTestUser(site, { artist: true });
  const url = itemUrl(artist.linkedArtistId);
  const body = await sharp({ create: { width: 90, height: 60, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const put = (method, path, file) =>
    site.call(method, url + path, {
      as: artist,
      body: file,
      headers: { 'content-type': 'image/png' },
    });
  await put('PUT', '/pictures/artwork', body);
  await put('POST', '/gallery?caption=Soundcheck', body);
  expect((await put('POST', '/gallery', Buffer.from('%PDF-1.7'))).statusCode).toBe(400);
  const { artwork, gallery } = await read(artist, url);
  expect([artwork.width, artwork.height, gallery.map(({ caption }) => caption)]).toEqual([
    60,
    60,
    ['Soundcheck'],
  ]);
  await send(artist, 'PUT', `${url}/gallery/${gallery[0]._id}`, { caption: 'Encore' });
  expect((await read(artist, url)).gallery).toEqual([{ ...gallery[0], caption: 'Encore' }]);
  await send(artist, 'DELETE', `${url}/gallery/${gallery[0]._id}`);
  expect((await read(artist, url)).gallery).toEqual([]);
});

test('a video that cannot be played is not published', async () => {
  const artist = await createTestUser(site, { artist: true });
  const waiting = await videoOf(artist, { status: 'draft' }, { status: 'waiting', renditions: [] });
  await move(artist, waiting, 'publish');
  expect(await read(artist, itemUrl(waiting))).toMatchObject({
    standing: 'draft',
    publishing: true,
  });
  const failed = await videoOf(
    artist,
    { status: 'draft' },
    { status: 'failed', renditions: [], failure: 'It is a PDF.' },
  );
  expect((await move(artist, failed, 'publish')).json().error).toContain('It is a PDF.');
});

test('buyers keep a deleted video, also through a channel; one that nobody bought goes with its files', async () => {
  const [artist, buyer] = [
    await createTestUser(site, { artist: true }),
    await createBuyer(site, 1000),
  ];
  const paid = { access: 'paid', priceCoins: 10 };
  const [sold, bundled, unsold] = [
    await videoOf(artist, paid),
    await videoOf(artist, paid),
    await videoOf(artist, paid),
  ];
  const channel = await createTestItem(site, { kind: 'channel', ...paid });
  await send(admin, 'PUT', `/api/admin/channels/${channel}/videos/${bundled}`);
  await pay(site, buyer, { itemType: 'video', itemId: sold, method: 'tokens' });
  await pay(site, buyer, { itemType: 'channel', itemId: channel, method: 'tokens' });
  const before = await site.platform.db.$count(assets);

  for (const id of [sold, bundled, unsold])
    expect((await send(artist, 'DELETE', itemUrl(id))).statusCode).toBe(200);
  expect([await opens(buyer, sold), await opens(buyer, bundled), await opens(null, sold)]).toEqual([
    true,
    true,
    false,
  ]);
  expect(await read(artist, '/api/studio/items')).toEqual([]);
  expect(await site.platform.db.$count(assets)).toBe(before - 1);
});

test('what an admin takes down, only an admin publishes again', async () => {
  const artist = await createTestUser(site, { artist: true });
  const id = await videoOf(artist);
  expect((await move(artist, id, 'takeDown')).statusCode).toBe(403);
  await move(admin, id, 'takeDown');
  expect([(await move(artist, id, 'publish')).statusCode, await opens(null, id)]).toEqual([
    403,
    false,
  ]);
  await move(admin, id, 'publish');
  expect(await opens(null, id)).toBe(true);
});

test('an admin makes a venue and puts an event in it, and stocks a garment', async () => {
  const begin = async (kind) =>
    (await send(admin, 'POST', '/api/admin/items', { kind, title: 'New' })).json().data._id;
  const [venueId, garment, show] = [
    await begin('venue'),
    await begin('clothes'),
    await createTestItem(site, { kind: 'program' }),
  ];
  await move(admin, venueId, 'publish');
  await edit(admin, show, { venueId });
  expect((await read(null, `/api/programs?venueId=${venueId}`)).map(({ _id }) => _id)).toEqual([
    show,
  ]);

  await edit(admin, garment, { physical: true, access: 'paid', price: '20' });
  expect((await move(admin, garment, 'publish')).json().error).toMatch(/sizes and stock/);
  const stock = (typed) => send(admin, 'PUT', `${itemUrl(garment)}/stock`, { stock: typed });
  expect((await stock('S: 1\nM four')).json().error).toMatch(/^Line 2/);
  await stock('S: 1\r\nM:4');
  await move(admin, garment, 'publish');
  expect((await read(null, `/api/clothes/${garment}`)).sizes).toEqual([
    { size: 'S', stock: 1 },
    { size: 'M', stock: 4 },
  ]);
});

test('a host who is no artist sees ticket income as pending, and today’s sale on the chart', async () => {
  const [host, buyer] = [await createTestUser(site), await createBuyer(site, 1000)];
  const itemId = await createTestItem(site, {
    kind: 'program',
    access: 'paid',
    priceCoins: 100,
    ownerId: host.id,
  });
  await pay(site, buyer, { itemType: 'program', itemId, method: 'tokens' });
  const { days, pending, available } = await read(host, '/api/studio/earnings?days=7');
  expect(pending.tokenUnits).toBe(`80${'0'.repeat(18)}`);
  expect(available.tokenUnits).toBe('0');
  expect(days.map(({ sales }) => sales)).toEqual([0, 0, 0, 0, 0, 0, 1]);
  expect(days[6].tokenUnits).toBe(pending.tokenUnits);
});

test('a stale editor keeps the other’s price, and is told when it changes the price too', async () => {
  const artist = await createTestUser(site, { artist: true });
  const id = await videoOf(artist, { access: 'paid', priceCents: 500 });
  const { values: opened } = await read(admin, itemUrl(id));
  const save = (changes, startedFrom = opened) =>
    send(admin, 'PUT', itemUrl(id), { ...opened, ...changes, startedFrom });
  const stored = () => findItem(site.platform.db, id);
  await edit(artist, id, { price: '12' });

  await save({ title: 'Retitled' });
  expect(await stored()).toMatchObject({ title: 'Retitled', priceCents: 1200 });
  expect((await save({ title: 'Retitled', price: '12' })).statusCode).toBe(200);
  const { details } = (await save({ price: '7', description: 'New' })).json();
  expect([details.reason, details.fields.access]).toEqual([
    'changedMeanwhile',
    expect.stringContaining('now on sale for $12.00'),
  ]);
  expect((await stored()).description).toBe(opened.description);
  await save({ price: '7' }, { ...opened, ...details.current });
  expect(await stored()).toMatchObject({ title: 'Retitled', priceCents: 700 });
  expect((await save({}, 'junk')).statusCode).toBe(400);
});

test('the longest text can be edited, though it is sent twice', async () => {
  const id = await createTestItem(site, { kind: 'blog', body: '夜'.repeat(50_000) });
  const { values } = await read(admin, itemUrl(id));
  const saved = await edit(admin, id, { body: '曲'.repeat(50_000), startedFrom: values });
  expect(saved.statusCode).toBe(200);
});

test('what was sold meanwhile does not come back with a stale stock list', async () => {
  const sizes = [
    { size: 'S', stock: 0 },
    { size: 'M', stock: 0 },
  ];
  const id = await createTestItem(site, {
    kind: 'clothes',
    physical: true,
    access: 'paid',
    priceCents: 900,
    sizes,
  });
  const save = (stock, startedFrom = { stock: 'S: 1\nM: 2' }) =>
    send(admin, 'PUT', `${itemUrl(id)}/stock`, { stock, startedFrom });
  const left = async () =>
    (await read(admin, itemUrl(id))).sizes.map(({ size, stock }) => size + stock);
  await save('S: 1\nM: 2\nL: 5');
  expect(await left()).toEqual(['S0', 'M0', 'L5']);
  const { error, details } = (await save('S: 1\nM: 9')).json();
  expect(error).toContain('M is now 0.');
  await save('S: 1\nM: 9', details.current);
  expect(await left()).toEqual(['S0', 'M9', 'L5']);
});

test('a channel’s buyer still finds a deleted video in it, until an admin takes that down', async () => {
  const [artist, buyer] = [
    await createTestUser(site, { artist: true }),
    await createBuyer(site, 100),
  ];
  const id = await videoOf(artist, { title: 'Kept' });
  const channel = await createTestItem(site, {
    kind: 'channel',
    access: 'paid',
    priceCoins: 10,
    videoIds: [id],
  });
  await pay(site, buyer, { itemType: 'channel', itemId: channel, method: 'tokens' });
  await send(artist, 'DELETE', itemUrl(id));
  const seenBy = async (as) => [
    (await read(as, `/api/channels/${channel}`)).videoCount,
    (await read(as, `/api/channels/${channel}/kept`)).map(({ title }) => title),
  ];
  expect([await seenBy(buyer), await seenBy(artist)]).toEqual([
    [1, ['Kept']],
    [0, []],
  ]);
  expect(await read(buyer, '/api/my-faves/channels')).toMatchObject([{ videoCount: 1 }]);

  expect(await read(admin, '/api/admin/items?search=Kept')).toMatchObject([{ deleted: true }]);
  expect(await read(admin, itemUrl(id))).toMatchObject({ deleted: true });
  expect([
    (await move(artist, id, 'publish')).statusCode,
    (await move(admin, id, 'publish')).statusCode,
  ]).toEqual([404, 409]);
  await move(admin, id, 'takeDown');
  expect([await seenBy(buyer), await opens(buyer, id)]).toEqual([[0, []], false]);
  await move(admin, id, 'publish');
  expect([await opens(buyer, id), await opens(null, id)]).toEqual([true, false]);
});

test('a star’s former address leads to it; neither that nor an applicant’s can be taken', async () => {
  const [artist, rival, fan] = [
    await createTestUser(site, { artist: true }),
    await createTestUser(site, { artist: true }),
    await createTestUser(site),
  ];
  const moveTo = async (as, urlId) => (await edit(as, as.linkedArtistId, { urlId })).statusCode;
  for (const urlId of ['first-name', 'second-name', 'third-name']) await moveTo(artist, urlId);
  expect((await read(null, '/api/stars/first-name')).urlId).toBe('third-name');
  expect((await send(fan, 'POST', '/api/application', act('first-name'))).statusCode).toBe(409);
  await send(fan, 'POST', '/api/application', act('waiting'));
  expect([
    await moveTo(rival, 'waiting'),
    await moveTo(rival, 'second-name'),
    await moveTo(artist, 'first-name'),
  ]).toEqual([409, 409, 200]);
});

test('a star’s posts leave the site with its page, and come back with it', async () => {
  const [artist, fan] = [await createTestUser(site, { artist: true }), await createTestUser(site)];
  const starId = artist.linkedArtistId;
  const title = 'Quillwort';
  const id = await createTestItem(site, { kind: 'post', title, starId, ownerId: artist.id });
  const seenBy = async (as) => [
    (await send(as, 'GET', `/api/posts/${id}`)).statusCode,
    (await read(as, `/api/posts?starId=${starId}`)).length,
    (await send(as, 'GET', `/api/search?q=${title}`)).body.includes(id),
  ];
  await move(artist, starId, 'unpublish');
  expect([await seenBy(null), await seenBy(fan), await seenBy(artist)]).toEqual([
    [404, 0, false],
    [404, 0, false],
    [200, 0, false],
  ]);
  await move(artist, starId, 'publish');
  expect(await seenBy(fan)).toEqual([200, 1, true]);
});
