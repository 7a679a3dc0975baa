import { wholeTokens } from '@houselights/contracts/money';
import { sql } from 'drizzle-orm';
import { keptVideos } from '../../audience/browse/lists';
import { owns } from '../../catalogue/entitlements';
import { updateItem } from '../../catalogue/items';
import * as testing from '../../testing';
import { countTickets } from '../checkout';
import { auditLedger, balancesOf } from '../ledger';
import { restoreTickets } from '../tickets';

const { createBuyer, createGoods, createShow, createTestUser, pay, ticketsLeft } = testing;
const MINUTE = 60_000;
const address = (shipping_country) => ({
  size: 'M',
  shipping_country,
  shipping_city: 'Graz',
  shipping_zip: shipping_country === 'DE' ? '10115' : '8010',
  shipping_address: 'Hafenweg 1',
  shipping_telephone: '+43 316 872 0',
});

let site, db, host, admin;
beforeAll(async () => {
  site = await testing.startTestSite();
  ({ db } = site.platform);
  [host, admin] = [await createTestUser(site), await createTestUser(site, { role: 'admin' })];
});
afterEach(async () => expect(await auditLedger(db)).toEqual([]));
afterAll(() => site.close());

const call = async (as, method, url, body?, headers?) =>
  (await site.call(method, url, { as, body, headers })).json();
const add = (goods, body, as = host) => call(as, 'POST', `/api/items/${goods.itemId}/offers`, body);
/** What a purchase of a new offer names. */
const tier = async (goods, body, as = host) => ({
  ...goods,
  offerId: (await add(goods, { name: 'Tier', priceCents: 500, ...body }, as)).data._id,
});
const edit = (id, body) => call(host, 'PUT', `/api/offers/${id}`, body);
const listed = async ({ itemId }, as?, query = '') =>
  (await call(as, 'GET', `/api/items/${itemId}/offers${query}`)).data;
const shown = async ({ itemId }) => (await call(undefined, 'GET', `/api/programs/${itemId}`)).data;
const discount = async (body) => (await call(admin, 'POST', '/api/admin/discounts', body)).data;
const usesOf = async (code) =>
  (await call(admin, 'GET', `/api/admin/discounts?search=${code}`)).data[0].uses;
const buy = async (as, body) => (await pay(site, as, body)).json();
const hold = async (as, body) => (await buy(as, { ...body, method: 'card' })).data;
const quote = (as, body) => call(as, 'POST', '/api/purchases/quote', body);
const sandbox = (as, order, answer) =>
  call(as, 'POST', `/api/dev/sandbox/${order._id}`, { answer });
const statusOf = async (as, { _id }) => (await call(as, 'GET', `/api/orders/${_id}`)).data.status;
const tokens = async ({ id }) => Number((await balancesOf(db, id)).token / wholeTokens(1));
const inMinutes = (minutes) => new Date(+site.platform.now() + minutes * MINUTE).toISOString();
// Moving the clock that far would end the access tokens too.
const lapse = () =>
  db.execute(sql`update orders set held_until = held_until - interval '11 minutes'`);
const refund = ({ _id }) => db.transaction((tx) => site.checkout.refundOrder(tx, _id));

/** Each purchase is made at once by a buyer of its own. Gives how many succeeded. */
async function race(bodies) {
  const fans = [];
  while (fans.length < bodies.length) fans.push(await createBuyer(site));
  const answers = await Promise.all(bodies.map((body, index) => pay(site, fans[index], body)));
  expect(answers.filter(({ statusCode }) => ![200, 409].includes(statusCode))).toEqual([]);
  return answers.filter(({ statusCode }) => statusCode === 200).length;
}
const times = (count, body) => Array.from({ length: count }, () => body);

test('an owner adds tiers, which everyone sees after the item’s own offer', async () => {
  const [show, fan] = [await createShow(site, 10, host.id), await createBuyer(site)];
  const body = { name: 'Early bird', priceCents: 300, limit: 2 };
  const twice = [1, 2].map(() =>
    call(host, 'POST', `/api/items/${show.itemId}/offers`, body, { 'idempotency-key': 'k' }),
  );
  const [{ data: early }] = await Promise.all(twice);
  expect(await listed(show)).toMatchObject([
    { _id: show.itemId, name: 'Standard', priceCents: 500, left: 10, isDefault: true },
    { _id: early._id, name: 'Early bird', priceCents: 300, left: 2, state: 'onSale' },
  ]);
  expect(await shown(show)).toMatchObject({
    price: { cents: 500 },
    offered: { cents: 300, from: true },
  });

  const order = { ...show, offerId: early._id };
  expect((await buy(fan, { ...order, quantity: 3 })).error).toBe('Only 2 are left.');
  expect((await buy(fan, { ...show, quantity: 11 })).error).toBe('One order can have 10 at most.');
  expect((await buy(fan, { ...order, quantity: 2 })).data.title).toMatch(/: Early bird$/);
  expect([await tokens(fan), await ticketsLeft(site, show)]).toEqual([880, 8]);
  expect((await shown(show)).offered).toBeUndefined();
  expect((await buy(fan, show)).details.reason).toBe('alreadyOwned');
  expect((await buy(fan, { ...show, gift: true })).data.status).toBe('paid');
  expect(await countTickets(db, show.itemId)).toBe(3);

  expect((await edit(early._id, { limit: 1 })).error).toMatch('2 tickets are already taken');
  await edit(show.itemId, { onSale: false });
  expect(await listed(show)).toMatchObject([{ name: 'Early bird', state: 'soldOut', left: 0 }]);
  expect((await shown(show)).ticketsLeft).toBe(0);
  expect((await buy(await createBuyer(site), show)).details.reason).toBe('notOnSale');
  await edit(show.itemId, { onSale: true, name: 'Regular', limit: 4 });
  expect((await call(host, 'GET', `/api/studio/items/${show.itemId}/offers`)).data).toMatchObject([
    { name: 'Regular', sold: 1, left: 3 },
    { sold: 2, terms: { limit: 2 } },
  ]);
  await call(host, 'DELETE', `/api/offers/${early._id}`);
  expect([(await listed(show)).length, await owns(db, fan.id, show.itemId)]).toEqual([1, true]);
  expect((await edit(show.itemId, { onSale: false })).error).toMatch('the only offer');
});

test('buyers who share a transaction keep every limit, and one who cannot pay spoils nothing', async () => {
  const show = await createShow(site, 20, host.id);
  const early = await tier(show, { limit: 5 });
  await discount({ code: 'PARTY', percent: 50, maxUses: 3 });
  const poor = await createBuyer(site, 1);
  const fans = [poor];
  while (fans.length < 15) fans.push(await createBuyer(site));
  const bodyOf = (at) => (at < 8 ? early : { ...show, discountCode: 'PARTY' });
  const answers = await Promise.all(fans.map((fan, at) => buy(fan, bodyOf(at))));
  const paid = answers.map(({ data }) => data?.status === 'paid');
  expect([answers[0].details.reason, await tokens(poor)]).toEqual(['lowBalance', 1]);
  expect([paid.slice(0, 8), paid.slice(8)].map((some) => some.filter(Boolean).length)).toEqual([
    5, 3,
  ]);
  expect(await Promise.all(fans.map(({ id }) => owns(db, id, show.itemId)))).toEqual(paid);
  expect([await ticketsLeft(site, show), await usesOf('PARTY')]).toEqual([12, 3]);
});

test('an offer that makes no sense is refused with the cause', async () => {
  const show = await createShow(site, null, host.id);
  const free = await createGoods(site, { ownerId: host.id, access: 'free', priceCents: null });
  const cases = [
    [{ priceCents: 20 }, 'at least $0.50'],
    [{ priceCents: 1_000_001 }, 'at most $10,000'],
    [{ name: ' ' }, 'Name is required'],
    [{ onSaleFrom: '2031-02-30T10:00:00Z' }, 'must be a time'],
    [{ onSaleFrom: inMinutes(9), onSaleUntil: inMinutes(5) }, 'after the start'],
    [{ forFollowers: true }, 'no star'],
    [{ itemIds: [free.itemId] }, 'has no price'],
    [{ itemIds: [(await createGoods(site)).itemId] }, 'Only its owner'],
  ];
  for (const [body, cause] of cases)
    expect((await add(show, { name: 'Tier', priceCents: 500, ...body })).error).toMatch(cause);
  expect([(await listed(show)).length, await listed(free)]).toEqual([1, []]);
  const other = await tier(await createShow(site, null, host.id), { priceCents: 50 });
  expect((await pay(site, await createBuyer(site), { ...other, ...show })).statusCode).toBe(404);
});

test('two edits from stale pages are both kept, unless they clash', async () => {
  const { offerId } = await tier(await createShow(site, null, host.id), {});
  const startedFrom = { name: 'Tier', limit: null, priceCents: 500 };
  await edit(offerId, { ...startedFrom, limit: 40, startedFrom });
  expect(
    (await edit(offerId, { ...startedFrom, name: 'Stalls', startedFrom })).data.terms,
  ).toMatchObject({ name: 'Stalls', limit: 40 });
  expect((await edit(offerId, { ...startedFrom, limit: 9, startedFrom })).details).toMatchObject({
    reason: 'changedMeanwhile',
    current: { limit: 40 },
  });
});

test('a tier is sold in its window, and a card page that was opened in it can still pay', async () => {
  const [fan, late] = [await createBuyer(site), await createBuyer(site)];
  const show = await createShow(site, null, host.id);
  const early = await tier(show, { onSaleFrom: inMinutes(2), onSaleUntil: inMinutes(4) });
  expect((await buy(fan, early)).error).toBe('This is not on sale yet.');
  site.advance(3 * MINUTE);
  const order = await hold(fan, early);
  site.advance(2 * MINUTE);
  expect((await listed(show))[1].state).toBe('over');
  expect((await buy(late, early)).error).toBe('This is no longer on sale.');
  await sandbox(fan, order, 'pay');
  expect(await statusOf(fan, order)).toBe('paid');
});

test('a fan names the price above the least, and a free tier needs no card', async () => {
  const [fan, video] = [await createBuyer(site), await createGoods(site, { ownerId: host.id })];
  const open = await tier(video, { priceCents: 200, payWhatYouWant: true });
  expect((await quote(fan, { ...open, payCents: 199 })).error).toBe('Pay at least $2.00.');
  expect((await quote(fan, { ...video, payCents: 900 })).error).toBe('This has a fixed price.');
  expect((await quote(fan, open)).data.cents).toBe(200);
  expect((await quote(fan, { ...open, payCents: 750, quantity: 2 })).data.cents).toBe(1500);
  const rental = await tier(video, { priceCents: 0, accessHours: 48 });
  expect(await hold(fan, rental)).toMatchObject({ status: 'paid', cardUrl: null });
  expect((await buy(fan, rental)).details.reason).toBe('alreadyOwned');
  expect((await buy(fan, video)).data.status).toBe('paid');
});

test('a hidden tier opens to its code and to followers, and to nobody else', async () => {
  const [fan, follower] = [await createBuyer(site), await createBuyer(site)];
  const starId = await testing.createTestItem(site, { kind: 'star', urlId: 'hidden-tier' });
  const show = await createShow(site, null, host.id);
  await db.transaction((tx) => updateItem(tx, show.itemId, { starId }));
  await db.execute(
    sql`insert into favorites (user_id, item_id, created_at) values (${follower.id}, ${starId}, now())`,
  );
  const club = await tier(show, { priceCents: 100, presaleCode: 'Night-Owl', forFollowers: true });
  const lists = [
    await listed(show),
    await listed(show, fan, '?presaleCode=wrong'),
    await listed(show, undefined, '?presaleCode=night%20owl'),
    await listed(show, follower),
    await listed(show, host),
  ];
  expect(lists.map(({ length }) => length)).toEqual([1, 1, 2, 2, 2]);
  expect(JSON.stringify(lists)).not.toMatch('NIGHTOWL');
  expect((await shown(show)).offered).toBeUndefined();
  expect((await site.call('GET', `/api/offers/${club.offerId}`)).statusCode).toBe(404);
  expect((await buy(fan, club)).error).toBe('This needs its presale code.');
  expect((await buy(fan, { ...club, presaleCode: 'nightowl' })).data.status).toBe('paid');
  expect((await buy(follower, club)).data.status).toBe('paid');
});

test('no race oversells a tier, a show under its tiers, or a code', async () => {
  const video = await createGoods(site, { ownerId: host.id });
  expect(await race(times(6, await tier(video, { limit: 2 })))).toBe(2);

  const show = await createShow(site, 5, host.id);
  const pair = { ...(await tier(show, { limit: 40 })), quantity: 2 };
  expect(
    await race([...times(3, pair), ...times(3, { ...show, quantity: 2, method: 'card' })]),
  ).toBe(2);
  expect(await ticketsLeft(site, show)).toBe(1);

  await discount({ code: 'THREE', percent: 10, maxUses: 3 });
  const bodies = [];
  for (const method of ['tokens', 'card', 'tokens', 'card', 'tokens', 'card'])
    bodies.push({ ...(await createGoods(site)), discountCode: 'three', method });
  expect([await race(bodies), await usesOf('THREE')]).toEqual([3, 3]);
});

test('passes that name their nights in opposite orders race with single tickets, and none is oversold', async () => {
  const [a, b] = [await createShow(site, 4, host.id), await createShow(site, 4, host.id)];
  const there = await tier(a, { itemIds: [b.itemId] });
  const back = await tier(b, { itemIds: [a.itemId], limit: 1 });
  await race([there, back, a, b, there, back, a, b, there, back]);
  for (const night of [a, b])
    expect([await ticketsLeft(site, night), await countTickets(db, night.itemId)]).toEqual([0, 4]);
  const [, first, second] = (await call(host, 'GET', `/api/studio/items/${a.itemId}/offers`)).data;
  expect([first.state, second.state, second.sold <= 1]).toEqual(['soldOut', 'soldOut', true]);
});

test('a card checkout holds a pass’s seats, its limit and its code, until it fails or lapses', async () => {
  const [a, b] = [await createShow(site, 2, host.id), await createShow(site, 2, host.id)];
  await discount({ code: 'ONCE', cents: 100, maxUses: 1 });
  const pass = { ...(await tier(a, { itemIds: [b.itemId], limit: 1 })), discountCode: 'ONCE' };
  const [slow, quick] = [await createBuyer(site), await createBuyer(site)];
  const stock = async () => [
    await ticketsLeft(site, a),
    await ticketsLeft(site, b),
    await usesOf('ONCE'),
  ];

  await sandbox(slow, await hold(slow, pass), 'decline');
  expect(await stock()).toEqual([2, 2, 0]);
  await hold(slow, pass);
  expect([(await listed(b))[1].left, (await listed(b, slow))[1].left]).toEqual([0, 1]);
  await hold(slow, pass);
  expect(await stock()).toEqual([1, 1, 1]);
  await lapse();
  await testing.sweepCheckout(site);
  expect(await stock()).toEqual([2, 2, 0]);

  const order = await hold(slow, pass);
  expect((await buy(quick, pass)).error).toBe('This is sold out.');
  expect((await buy(quick, { ...a, discountCode: 'ONCE' })).error).toMatch('used up');
  await lapse();
  const { data: won } = await buy(quick, pass);
  await sandbox(slow, order, 'pay');
  expect([await statusOf(slow, order), await stock()]).toEqual(['refunded', [1, 1, 1]]);
  await refund(won);
  expect([await stock(), (await listed(a))[1].left]).toEqual([[2, 2, 0], 1]);
});

test('a pass is split by its items’ prices, and a cancelled night takes back only its part', async () => {
  const [fan, a, b] = [
    await createBuyer(site),
    await createShow(site, 3, host.id),
    await createShow(site, 3, host.id),
  ];
  await db.transaction((tx) => updateItem(tx, b.itemId, { priceCents: 1500 }));
  const pass = await tier(a, { name: 'Weekend', priceCents: 1200, itemIds: [b.itemId] });
  await buy(fan, a);
  expect((await quote(fan, pass)).data.breakdown.lines).toMatchObject([
    { cents: 300 },
    { cents: 900 },
  ]);
  const { data: order } = await buy(fan, { ...pass, itemId: b.itemId });
  expect([order.title, await tokens(fan)]).toEqual(['Weekend', 660]);
  expect((await buy(fan, pass)).details.reason).toBe('alreadyOwned');

  await db.transaction(async (tx) => {
    await updateItem(tx, b.itemId, { show: { state: 'cancelled' } });
    await site.checkout.refundAll(tx, b.itemId, { why: 'cancelled', title: 'Saturday' });
  });
  await site.platform.jobs.drain(/owed-refunds/);
  expect([await tokens(fan), await owns(db, fan.id, b.itemId), await ticketsLeft(site, a)]).toEqual(
    [840, false, 1],
  );
  expect((await call(undefined, 'GET', `/api/offers/${pass.offerId}`)).data.state).toBe('over');
  expect((await buy(await createBuyer(site), pass)).error).toMatch('which is not on sale');
  await refund(order);
  expect([await tokens(fan), await owns(db, fan.id, a.itemId)]).toEqual([900, true]);
  expect([await ticketsLeft(site, a), await ticketsLeft(site, b)]).toEqual([2, 3]);
});

test('a discount is for its offers and its dates, and never goes below nothing', async () => {
  const [fan, show] = [await createBuyer(site), await createShow(site, null, host.id)];
  const supporter = await tier(show, { name: 'Patron', priceCents: 999 });
  const { _id } = await discount({
    code: 'early-bird 15',
    percent: 15,
    offerIds: [supporter.offerId],
  });
  await discount({ code: 'SOON', cents: 9000, startsAt: inMinutes(5) });
  const priced = async (goods, discountCode) => {
    const { data, error } = await quote(fan, { ...goods, discountCode });
    return data?.cents ?? error;
  };
  expect(await priced(supporter, ' earlybird15')).toBe(849);
  expect(await priced(show, 'EARLYBIRD15')).toMatch('for something else');
  expect(await priced(show, 'NOPE')).toMatch('not known');
  expect(await priced(show, 'SOON')).toMatch('cannot be used yet');
  site.advance(6 * MINUTE);
  expect(await priced(show, 'SOON')).toBe(0);

  const url = `/api/admin/discounts/${_id}`;
  expect((await call(admin, 'PUT', url, { percent: 50, offerIds: [] })).data).toMatchObject({
    code: 'EARLYBIRD15',
    offers: [],
  });
  const inTokens = await createGoods(site, { priceCoins: 30 });
  await buy(fan, { ...inTokens, discountCode: 'EARLYBIRD15' });
  expect(await tokens(fan)).toBe(985);
  await call(admin, 'DELETE', url);
  expect(await priced(show, 'EARLYBIRD15')).toMatch('expired');

  const refused = async (body) => (await call(admin, 'POST', '/api/admin/discounts', body)).error;
  expect(await refused({ code: 'soon', percent: 5 })).toMatch('that code already');
  expect(await refused({ code: 'BOTH', percent: 5, cents: 5 })).toMatch(
    'a percentage or an amount',
  );
  expect((await call(admin, 'GET', '/api/admin/offers?search=patron')).data).toMatchObject([
    { _id: supporter.offerId },
  ]);
});

test('a bundle takes a size of each garment, and postage by its address goes whole to the seller', async () => {
  const [fan, seller] = [await createBuyer(site), await createTestUser(site)];
  const garment = (sizes) =>
    createGoods(site, { kind: 'clothes', physical: true, ownerId: seller.id, sizes });
  const [tee, cap] = [
    await garment([{ size: 'M', stock: 2 }]),
    await garment([{ size: 'One', stock: 1 }]),
  ];
  expect((await call(seller, 'GET', '/api/studio/priced')).data).toHaveLength(2);
  const bundle = {
    ...(await tier(tee, { priceCents: 1000, itemIds: [cap.itemId] }, seller)),
    sizes: { [cap.itemId]: 'One' },
  };
  for (const [country, cents] of [
    ['AT', 400],
    ['germany', 900],
    ['elsewhere', null],
  ])
    await call(admin, 'PUT', `/api/admin/postage/${country}`, { cents });
  expect((await call(undefined, 'GET', '/api/postage')).data).toContainEqual({
    country: 'DE',
    cents: 900,
  });
  await discount({ code: 'HALF', percent: 50 });
  const order = { ...bundle, discountCode: 'HALF' };

  expect((await quote(fan, { ...order, shipTo: 'NZ' })).error).toMatch('not sent to that country');
  expect((await quote(fan, { ...order, quantity: 2 })).error).toBe('Only 1 is left in size One.');
  const { data: cheap } = await quote(fan, { ...order, shipTo: 'AT' });
  expect(cheap).toMatchObject({ cents: 900, breakdown: { postageCents: 400 } });
  expect(
    (await pay(site, fan, { ...order, quoteId: cheap._id, shipment: address('DE') })).statusCode,
  ).toBe(409);
  expect(
    (await buy(fan, { ...order, quoteId: cheap._id, shipment: address('AT') })).data.status,
  ).toBe('paid');
  expect([await tokens(fan), await tokens(seller)]).toEqual([820, 160]);
  expect((await listed(tee))[1]).toMatchObject({
    state: 'soldOut',
    items: [{ sizes: [{ stock: 1 }] }, { sizes: [{ stock: 0 }] }],
  });
  await call(admin, 'DELETE', '/api/admin/postage/elsewhere');
  expect((await quote(fan, { ...tee, shipTo: 'NZ' })).data.cents).toBe(500);
});

test('someone who has a ticket buys several more, all to give', async () => {
  const [fan, show] = [await createBuyer(site), await createShow(site, 5, host.id)];
  await buy(fan, show);
  expect((await buy(fan, { ...show, quantity: 2 })).data.status).toBe('paid');
  expect([(await call(fan, 'GET', '/api/gifts')).unsent, await ticketsLeft(site, show)]).toEqual([
    2, 2,
  ]);
});

test('one pass of three is refunded once, an unclaimed one first, and a restored order leaves it out', async () => {
  const [a, b] = [await createShow(site, 5, host.id), await createShow(site, 5, host.id)];
  const [fan, pass] = [await createBuyer(site), await tier(a, { itemIds: [b.itemId], limit: 4 })];
  const { data: order } = await buy(fan, { ...pass, quantity: 3 });
  const back = (tickets, key) =>
    call(
      admin,
      'POST',
      `/api/admin/orders/${order._id}/refund-part`,
      { tickets },
      { 'idempotency-key': key },
    );
  const state = async () => [
    await tokens(fan),
    await ticketsLeft(site, b),
    (await listed(a))[1].left,
    await countTickets(db, a.itemId),
    await owns(db, fan.id, a.itemId),
  ];
  await Promise.all([back(1, 'one'), back(1, 'one')]);
  expect(await state()).toEqual([800, 3, 2, 2, true]);
  expect((await back(3, 'many')).error).toBe('Only 2 are left.');
  await back(2, 'rest');
  expect([await state(), await statusOf(fan, order)]).toEqual([[1000, 5, 4, 0, false], 'refunded']);
  await db.transaction((tx) => restoreTickets(tx, site.checkout.till, order._id, { count: 2 }));
  expect([await countTickets(db, a.itemId), await owns(db, fan.id, a.itemId)]).toEqual([2, true]);
});

test('a rented channel’s unlisted videos are kept only while the rental lasts', async () => {
  const [fan, video] = [await createBuyer(site), await createGoods(site, { listed: false })];
  const channel = await createGoods(site, {
    kind: 'channel',
    ownerId: host.id,
    videoIds: [video.itemId],
  });
  await buy(fan, await tier(channel, { accessHours: 1 }));
  await db.execute(
    sql`update entitlements set expires_at = ${inMinutes(60)} where user_id = ${fan.id}`,
  );
  const kept = (minutes) => keptVideos(db, fan.id, channel.itemId, new Date(inMinutes(minutes)));
  expect([(await kept(59)).length, (await kept(61)).length]).toEqual([1, 0]);

  const counts = async () => [
    (await call(fan, 'GET', `/api/channels/${channel.itemId}`)).data.videoCount,
    (await call(fan, 'GET', '/api/my-faves/channels')).data[0].videoCount,
    (await call(fan, 'GET', '/api/purchases?shelf=passes')).data[0].item.videoCount,
  ];
  expect(await counts()).toEqual([1, 1, 1]);
  await db.execute(
    sql`update entitlements set expires_at = ${inMinutes(0)} where user_id = ${fan.id}`,
  );
  expect(await counts()).toEqual([0, 0, 0]);
});
