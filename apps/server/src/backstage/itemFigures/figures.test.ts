import { wholeTokens } from '@houselights/contracts/money';
import { parse } from 'csv-parse/sync';
import { eq } from 'drizzle-orm';
import { users } from '../../accounts/users';
import { updateItem } from '../../catalogue/items';
import { setLineUp } from '../../catalogue/lineUps';
import { secondsWatched } from '../../catalogue/watchTime';
import {
  createBuyer,
  createGoods,
  createShow,
  createTestItem,
  createTestUser,
  pay,
  startTestSite,
} from '../../testing';

let site, owner;
beforeAll(async () => {
  site = await startTestSite();
  // To a whole minute, so that a curve's steps begin with the first viewer.
  site.advance(60_000 - (site.platform.now().getTime() % 60_000));
  owner = await createTestUser(site);
});
afterAll(() => site.close());

const send = (as, id, body) => site.call('POST', `/api/watched/${id}/time`, { as, body });
const report = async (...given) => (await send(...given)).json().countedS;
const read = (id, as = owner, path = '') =>
  site.call('GET', `/api/studio/figures/${id}${path}`, { as });
const figures = async (id, as) => (await read(id, as)).json().data;
const fans = (count) => Promise.all(Array.from({ length: count }, () => createBuyer(site)));
const freeShow = (state) =>
  createTestItem(site, {
    kind: 'program',
    ownerId: owner.id,
    show: { state, startsAt: site.platform.now(), timezone: 'UTC' },
  });
const ALL_TIME = { from: new Date(0), until: new Date('2200-01-01') };

test('a show’s audience is counted as it comes and goes, and its replay’s apart', async () => {
  const [id, [ada, bo, cy]] = [await freeShow('live'), await fans(3)];
  const from = site.platform.now().toISOString();
  for (const present of [[ada], [ada, bo], [ada, bo], [], [ada, cy], [cy]]) {
    site.advance(30_000);
    for (const fan of present) expect(await report(fan, id, { playedS: 30 })).toBe(30);
  }
  await site.platform.db.transaction((tx) => updateItem(tx, id, { show: { state: 'replay' } }));
  site.advance(60_000);
  await report(bo, id, { playedS: 30, fromS: 0, toS: 30 });

  const { live, recording, ...totals } = await figures(id);
  expect(totals).toMatchObject({ uniqueViewers: 3, peakViewers: 2, minutesWatched: 5 });
  expect(live).toMatchObject({ from, stepS: 2, viewers: { length: 90 } });
  expect(live.viewers.filter((_, step) => step % 15 === 7)).toEqual([1, 2, 2, 0, 2, 1]);
  expect(recording).toEqual({ stepS: 1, viewers: Array(30).fill(1) });
});

test('a video’s curve shows what was skipped, and counts a second look once', async () => {
  const [id, [ada, bo]] = [await createTestItem(site, { ownerId: owner.id }), await fans(2)];
  for (const [fan, fromS, toS] of [
    [ada, 0, 4],
    [ada, 0, 2],
    [bo, 0, 2],
    [bo, 8, 10],
  ]) {
    site.advance(5000);
    await report(fan, id, { playedS: toS - fromS, fromS, toS });
  }
  const { recording, live } = await figures(id);
  expect([recording.viewers, live]).toEqual([[2, 2, 1, 1, 0, 0, 0, 0, 1, 1], null]);
});

test('no more counts than the clock allows, and nothing that may not be watched', async () => {
  const [id, fan] = [await createTestItem(site, { ownerId: owner.id }), await createTestUser(site)];
  const thrice = await Promise.all([1, 2, 3].map(() => report(fan, id, { playedS: 30 })));
  expect(thrice.sort()).toEqual([0, 0, 30]);
  site.advance(10_000);
  expect(await report(fan, id, { playedS: 90 })).toBe(10);
  expect((await send(fan, id, { playedS: 91 })).json().error).toContain('90');
  expect([
    await report(owner, id, { playedS: 30 }),
    await report(fan, (await createGoods(site)).itemId, { playedS: 30 }),
    await report(fan, await freeShow('upcoming'), { playedS: 30 }),
  ]).toEqual([0, 0, 0]);
  const { db, events, now } = site.platform;
  expect(await secondsWatched(db, { ...ALL_TIME, userId: fan.id })).toEqual([
    { userId: fan.id, itemId: id, seconds: 40 },
  ]);

  await db.transaction((tx) => events.emit(tx, 'accountErasing', { userId: fan.id, now: now() }));
  expect(await secondsWatched(db, { ...ALL_TIME, userId: fan.id })).toEqual([]);
  expect(await figures(id)).toMatchObject({ uniqueViewers: 1, minutesWatched: 1 });
});

test('in a frame a buyer counts as themselves, and for what is free each network address counts once', async () => {
  const admin = await createTestUser(site, { role: 'admin' });
  await site.call('PUT', '/api/admin/embeds', { as: admin, body: { origins: 'band.example' } });
  const framed = async (id, remoteAddress, key) => {
    const body = { playedS: 30, key };
    return (await site.call('POST', `/api/embeds/${id}/time`, { body, remoteAddress })).json()
      .countedS;
  };
  const [free, sold, [fan]] = [await freeShow('live'), await createGoods(site), await fans(1)];
  for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.2']) await framed(free, address);
  expect(await figures(free)).toMatchObject({ uniqueViewers: 2, minutesWatched: 1 });

  const key = crypto.randomUUID();
  expect(await framed(sold.itemId, '192.0.2.1', key)).toBe(0);
  await pay(site, fan, sold);
  await site.call('POST', `/api/embeds/${sold.itemId}/passes`, { as: fan, body: { key } });
  await framed(sold.itemId, '192.0.2.1', key);
  expect(await secondsWatched(site.platform.db, { ...ALL_TIME, userId: fan.id })).toMatchObject([
    { itemId: sold.itemId, seconds: 30 },
  ]);
});

test('sales are told by tier and by link, less refunds, and the list has each ticket', async () => {
  const { db } = site.platform;
  const [show, [ada, bo, cy]] = [await createShow(site, null, owner.id), await fans(3)];
  const id = show.itemId;
  const offerId = (
    await site.call('POST', `/api/items/${id}/offers`, {
      as: owner,
      body: { name: 'Front row', priceCents: 1000 },
    })
  ).json().data._id;
  await db.update(users).set({ firstName: '=1+1', lastName: 'Quill' }).where(eq(users.id, ada.id));
  const wanted = { ...show, offerId, quantity: 2 };
  const first = await pay(site, ada, { ...wanted, source: ' Poster' }, undefined, 'once');
  const again = await pay(site, ada, { ...wanted, source: 'mail' }, undefined, 'once');
  expect(again.json().data._id).toBe(first.json().data._id);
  site.advance(1000);
  await pay(site, bo, show);
  const refunded = (await pay(site, cy, { ...show, source: 'poster' })).json().data._id;
  const admin = await createTestUser(site, { role: 'admin' });
  await site.call('POST', `/api/admin/orders/${refunded}/refund`, { as: admin });
  site.advance(1000);
  const guests = [{ name: 'Di Fern', email: 'di@example.test' }];
  await site.call('POST', `/api/studio/shows/${id}/guests`, { as: owner, body: { guests } });
  await db.transaction((tx) => updateItem(tx, id, { show: { state: 'live' } }));
  await report(bo, id, { playedS: 60 });

  const sold = (name, quantity, coins) => ({
    name,
    quantity,
    cents: 0,
    tokenUnits: String(wholeTokens(coins)),
  });
  expect(await figures(id)).toMatchObject({
    byTier: [sold('Front row', 2, 400), sold(null, 1, 100)],
    bySource: [sold('poster', 2, 400), sold(null, 1, 100)],
    attendees: 4,
  });
  const rows = parse((await read(id, owner, '/attendees.csv')).body, { bom: true });
  expect(rows.map((row) => row.toSpliced(5, 1))).toEqual([
    ['Name', 'Email', 'Ticket', 'Tier', 'Came from', 'Minutes watched'],
    ['', '', 'Not claimed yet', 'Front row', 'poster', '0'],
    ["'=1+1 Quill", ada.email, 'Bought', 'Front row', 'poster', '0'],
    [bo.userName, bo.email, 'Bought', '', '', '1'],
    ['Di Fern', 'di@example.test', 'Not claimed yet', '', '', '0'],
  ]);
});

test('an artist on the line-up has the figures, but not the addresses', async () => {
  const [id, starId] = [await freeShow('replay'), await createTestItem(site, { kind: 'star' })];
  const artist = await createTestUser(site, { linkedArtistId: starId });
  expect((await read(id, artist)).statusCode).toBe(403);
  await site.platform.db.transaction((tx) => setLineUp(tx, id, [{ starId, parts: 1 }], true));
  expect(await figures(id, artist)).toMatchObject({ uniqueViewers: 0, attendees: null });
  expect((await read(id, artist, '/attendees.csv')).statusCode).toBe(403);
  expect((await read(starId)).statusCode).toBe(404);
});
