import { wholeTokens } from '@houselights/contracts/money';
import { jest } from '@jest/globals';
import { updateItem } from '../../catalogue/items';
import { owns } from '../../catalogue/entitlements';
import { accounts, auditLedger, balanceOf, balancesOf, requireNoDebt } from '../ledger';
import { sandboxId } from '../cards';
import { issueCode } from '../redeem';
import * as testing from '../../testing';
import { applyCardEvent, earningsOf, recordCardPayout } from '.';
import { mailOwedReceipts } from './receipts';
import { lockForSale } from './stock';
import { SERVED_AT_ONCE } from './waitingLine';

const { createBuyer, createGoods, createShow, createTestUser, mailTo, pay, ticketsLeft } = testing;
const MINUTE = 60_000;
const ADDRESS = {
  shipping_country: 'US',
  shipping_state: 'Ohio',
  shipping_city: 'Akron',
  shipping_zip: '44301',
  shipping_address: '1 Main St',
  shipping_telephone: '+1 (330) 555-0134',
};

let site, db;
beforeAll(async () => {
  site = await testing.startTestSite();
  ({ db } = site.platform);
});
afterEach(async () => expect(await auditLedger(db)).toEqual([]));
afterAll(() => site.close());

const tokens = async ({ id }) => Number((await balancesOf(db, id)).token / wholeTokens(1));
const statuses = (answers) => answers.map(({ statusCode }) => statusCode).sort();
const five = (make) => Promise.all(Array.from({ length: 5 }, make));
const get = async (as, url) => (await site.call('GET', url, { as })).json();
const sandbox = (as, order, answer) =>
  site.call('POST', `/api/dev/sandbox/${order._id}`, { as, body: { answer } });
const byCard = async (as, body, url?) =>
  (await pay(site, as, { ...body, method: 'card' }, url)).json().data;
const redeem = (as, code) => site.call('POST', '/api/redeem', { as, body: { code } });
const issue = (reward, terms = {}) =>
  db.transaction((tx) => issueCode(tx, { reward, maxUses: null, expiresAt: null, ...terms }));

test('a purchase sent again, at once or from another tab, is charged once', async () => {
  const [fan, artist] = [await createBuyer(site), await createTestUser(site)];
  const video = await createGoods(site, { ownerId: artist.id });
  expect(
    (await site.call('GET', `/api/videos/${video.itemId}/playback`, { as: fan })).statusCode,
  ).toBe(403);
  const answers = await five(() => pay(site, fan, video, undefined, 'k'));
  expect(statuses(answers)).toEqual([200, 200, 200, 200, 200]);
  expect(new Set(answers.map((answer) => answer.json().data._id)).size).toBe(1);
  expect((await pay(site, fan, await createGoods(site), undefined, 'k')).json().error).toMatch(
    'different request',
  );
  expect(statuses(await five(() => pay(site, fan, video)))).toEqual([409, 409, 409, 409, 409]);
  expect([await tokens(fan), await tokens(artist)]).toEqual([900, 80]);
  expect(await mailTo(site, fan.email)).toMatchObject([
    { text: expect.stringContaining('100 GLOW') },
  ]);
  expect(await get(fan, '/api/purchases?shelf=passes')).toMatchObject({
    total: 1,
    data: [{ item: { _id: video.itemId } }],
  });
  expect((await pay(site, await createBuyer(site), video, undefined, 'k')).statusCode).toBe(200);
});

test('a low balance takes neither money nor a ticket', async () => {
  const [fan, show] = [await createBuyer(site, 99), await createShow(site, 1)];
  expect((await pay(site, fan, show)).statusCode).toBe(402);
  expect([
    await tokens(fan),
    await ticketsLeft(site, show),
    await owns(db, fan.id, show.itemId),
  ]).toEqual([99, 1, false]);
});

test('a quote holds its price for its own buyer and item, until it expires', async () => {
  const [fan, video, other] = [
    await createBuyer(site),
    await createGoods(site),
    await createGoods(site),
  ];
  const quote = async (goods) => ({
    ...goods,
    quoteId: (await pay(site, fan, goods, '/api/purchases/quote')).json().data._id,
  });
  const [first, second] = [await quote(video), await quote(other)];
  await db.transaction((tx) => updateItem(tx, video.itemId, { priceCents: 900 }));
  expect((await pay(site, fan, { ...first, ...other })).statusCode).toBe(400);
  expect((await pay(site, await createBuyer(site), first)).statusCode).toBe(400);
  await pay(site, fan, first);
  site.advance(10 * MINUTE);
  expect((await pay(site, fan, second)).json().error).toMatch('expired');
  expect(await tokens(fan)).toBe(900);
});

test('buyers wait in line by tokens or card, see their place, may leave, and keep their price', async () => {
  const show = await createShow(site, 2);
  let openDoors;
  const doors = new Promise((open) => (openDoors = open));
  for (const key of Array.from({ length: SERVED_AT_ONCE }, (_, at) => `ahead ${at}`))
    void site.checkout.till.waitingLines.inTurn(show.itemId, { userId: key, key }, () => doors);
  const place = async (key) =>
    (await get(null, `/api/items/${show.itemId}/line?key=${key}`)).data.place;
  const join = async (key, method) => {
    const fan = await createBuyer(site);
    const quoteId = (await pay(site, fan, show, '/api/purchases/quote')).json().data._id;
    const send = async () =>
      (await pay(site, fan, { ...show, method, quoteId }, undefined, key)).json();
    const answer = send();
    await testing.eventually(async () => expect(await place(key)).not.toBeNull());
    return { fan, send, answer };
  };
  const leaver = await join('leaver', 'tokens');
  const [first, second] = [await join('first', 'tokens'), await join('second', 'card')];
  const repeat = first.send();
  expect([await place('first'), await place('second')]).toEqual([2, 3]);

  await site.call('POST', '/api/attempts/settle', { as: leaver.fan, body: { key: 'leaver' } });
  expect((await leaver.answer).details.reason).toBe('attemptClosed');
  expect([await place('leaver'), await place('second')]).toEqual([null, 2]);
  site.advance(11 * MINUTE);
  openDoors();
  const { data: order } = await first.answer;
  expect([order.status, (await second.answer).data.status]).toEqual(['paid', 'pending']);
  expect((await repeat).data._id).toBe(order._id);
  expect([await tokens(leaver.fan), await tokens(first.fan)]).toEqual([1000, 900]);
  expect(await ticketsLeft(site, show)).toBe(0);
});

test('those who buy while others wait get one receipt afterwards, unless they have been refunded', async () => {
  const show = await createShow(site, 5);
  const [fan, refunded] = [await createBuyer(site), await createBuyer(site)];
  const line = jest.spyOn(site.checkout.till.waitingLines, 'hasLine').mockReturnValue(true);
  await pay(site, fan, show);
  const { _id } = (await pay(site, refunded, show)).json().data;
  line.mockRestore();
  await db.transaction((tx) => site.checkout.refundOrder(tx, _id));
  const receipts = async () => {
    await mailOwedReceipts(site.checkout.till);
    const mails = await Promise.all([fan, refunded].map(({ email }) => mailTo(site, email)));
    return mails.map((own) => own.filter(({ subject }) => /receipt/i.test(subject)).length);
  };
  expect(await receipts()).toEqual([0, 0]);
  site.advance(MINUTE);
  expect([await receipts(), await receipts()]).toEqual([
    [1, 0],
    [1, 0],
  ]);
});

// PGlite runs one transaction at a time.
(process.env.TEST_DATABASE_URL ? test : test.skip)(
  'a sale of a show with no limit does not wait for another',
  async () => {
    const [fan, other] = [await createBuyer(site), await createBuyer(site)];
    const show = await createShow(site, null);
    await db.transaction(async (tx) => {
      await lockForSale(tx, show.itemId);
      expect((await pay(site, fan, show)).statusCode).toBe(200);
      await sandbox(other, await byCard(other, show), 'pay');
    });
    expect(await owns(db, other.id, show.itemId)).toBe(true);
  },
);

test('a user with a second factor confirms with a code', async () => {
  const [fan, video] = [await createBuyer(site), await createGoods(site)];
  const factor = await testing.enableTwoFactor(site, fan);
  const { reqId } = (await pay(site, fan, video, undefined, 'k')).json().twoFADetails;
  expect(await tokens(fan)).toBe(1000);
  await pay(site, fan, { ...video, reqId, OTP: await factor.code() }, undefined, 'k');
  expect(await tokens(fan)).toBe(900);
});

test('of five buyers of the last ticket, one gets it', async () => {
  const [fans, show] = [await five(() => createBuyer(site)), await createShow(site, 1)];
  expect(statuses(await Promise.all(fans.map((fan) => pay(site, fan, show))))).toEqual([
    200, 409, 409, 409, 409,
  ]);
  expect((await Promise.all(fans.map(tokens))).sort()).toEqual([1000, 1000, 1000, 1000, 900]);
});

test('a card checkout holds the last ticket briefly, and a late payment is refunded', async () => {
  const [slow, quick, show] = [
    await createBuyer(site),
    await createBuyer(site),
    await createShow(site, 1),
  ];
  await sandbox(slow, await byCard(slow, show), 'decline');
  expect(await ticketsLeft(site, show)).toBe(1);
  await byCard(slow, show);
  const order = await byCard(slow, show);
  expect((await pay(site, quick, show)).json().error).toMatch('sold out');
  site.advance(11 * MINUTE);
  expect((await pay(site, quick, show)).statusCode).toBe(200);
  await sandbox(slow, order, 'pay');
  expect((await get(slow, `/api/orders/${order._id}`)).data).toMatchObject({
    status: 'refunded',
    problem: expect.stringMatching('sold out'),
  });
  expect([await owns(db, slow.id, show.itemId), await ticketsLeft(site, show)]).toEqual([false, 0]);
  expect((await site.call('GET', `/api/orders/${order._id}`, { as: quick })).statusCode).toBe(404);
});

test('a card payment of the wrong amount is refunded, and stands on the statement as it was paid', async () => {
  const fan = await createTestUser(site);
  const { _id: orderId } = await byCard(fan, await createShow(site, 1));
  const paymentId = `sandbox_${orderId}`;
  const event = { type: 'paid', orderId, cents: 123, paymentId, subscriptionId: null } as const;
  await db.transaction((tx) => applyCardEvent(tx, site.checkout.till, event));
  expect((await get(fan, '/api/transactions?kind=purchase')).data).toMatchObject([
    { amount: '-123', status: 'refunded' },
  ]);
});

test('a second top-up closes the first one’s page, and its tokens follow a dispute and its appeal', async () => {
  const fan = await createBuyer(site);
  await testing.giveTokens(site, 'float', 100);
  const first = await byCard(fan, { cents: 500 }, '/api/buytoken');
  const second = await byCard(fan, { cents: 500 }, '/api/buytoken');
  for (const order of [first, second]) await sandbox(fan, order, 'pay');
  const balances = [await tokens(fan)];
  for (const [type, cents] of [
    ['returned', 500],
    ['disputeWon', 0],
  ]) {
    const event = { type, cents, paymentId: `sandbox_${second._id}` };
    await db.transaction((tx) => applyCardEvent(tx, site.checkout.till, event));
    balances.push(await tokens(fan));
  }
  expect(balances).toEqual([1100, 1000, 1100]);
});

test('ticket income waits in escrow: cancelling refunds it all, ending pays it out', async () => {
  const [host, fan, cardFan] = [
    await createTestUser(site),
    await createBuyer(site),
    await createBuyer(site),
  ];
  const [off, on] = [await createShow(site, 5, host.id), await createShow(site, null, host.id)];
  for (const show of [off, on]) {
    await pay(site, fan, show);
    await sandbox(cardFan, await byCard(cardFan, show), 'pay');
  }
  expect(await earningsOf(db, host.id)).toMatchObject({
    pending: { token: wholeTokens(160), cents: 800n },
    available: { token: 0n, cents: 0n },
  });
  for (const refunded of [2, 0]) {
    expect(
      await db.transaction((tx) =>
        site.checkout.refundAll(tx, off.itemId, { why: 'cancelled', title: 'The show' }),
      ),
    ).toHaveLength(refunded);
    await db.transaction((tx) => site.checkout.releaseShow(tx, on.itemId));
    await site.platform.jobs.drain(/owed-refunds/);
  }
  expect([await tokens(fan), await balanceOf(db, accounts.escrow(off.itemId, 'cents'))]).toEqual([
    900,
    0n,
  ]);
  await db.transaction((tx) =>
    recordCardPayout(tx, { userId: host.id, cents: 150, key: 'k', at: new Date() }),
  );
  expect(await earningsOf(db, host.id)).toMatchObject({
    pending: { token: 0n, cents: 0n },
    available: { token: wholeTokens(80), cents: 250n },
  });
});

test('a refund of what the artist has spent books a debt that stops withdrawals', async () => {
  const [fan, artist] = [await createBuyer(site), await createBuyer(site, 20)];
  const video = await createGoods(site, { ownerId: artist.id });
  const { _id } = (await pay(site, fan, video)).json().data;
  await pay(site, artist, await createGoods(site));
  await five(() => db.transaction((tx) => site.checkout.refundOrder(tx, _id)));
  expect([await tokens(fan), await owns(db, fan.id, video.itemId)]).toEqual([1000, false]);
  expect((await earningsOf(db, artist.id)).debt.token).toBe(wholeTokens(80));
  await expect(db.transaction((tx) => requireNoDebt(tx, artist.id, new Date()))).rejects.toThrow(
    'debt',
  );
});

test('physical clothes take a size and an address, and can be bought until they run out', async () => {
  const fan = await createBuyer(site);
  const tee = await createGoods(site, {
    kind: 'clothes',
    physical: true,
    sizes: [{ size: 'M', stock: 2 }],
  });
  expect((await pay(site, fan, tee)).statusCode).toBe(400);
  expect(
    statuses(await five(() => pay(site, fan, { ...tee, shipment: { size: 'M', ...ADDRESS } }))),
  ).toEqual([200, 200, 409, 409, 409]);
  const [first, second] = (await get(fan, '/api/purchases')).data;
  await db.transaction((tx) => site.checkout.markShipped(tx, first._id));
  await db.transaction((tx) => site.checkout.refundOrder(tx, second._id));
  expect((await get(fan, '/api/purchases?shelf=wardrobe')).data).toMatchObject([
    { status: 'shipped', item: { sizes: [{ stock: 1 }] } },
  ]);
});

test('a buyer’s own hold is theirs, a parcel has a name, and a failed order points to the next', async () => {
  const [fan, other] = [await createBuyer(site), await createBuyer(site)];
  const tee = await createGoods(site, {
    kind: 'clothes',
    physical: true,
    sizes: [{ size: 'M', stock: 1 }],
  });
  const shipment = { size: 'M', ...ADDRESS };
  const holds = async (as) => (await get(as, `/api/items/${tee.itemId}/holds`)).data.sizes;
  const first = await byCard(fan, { ...tee, shipment });
  expect([await holds(fan), await holds(other)]).toEqual([['M'], []]);
  await sandbox(fan, first, 'decline');
  expect((await get(fan, `/api/orders/${first._id}`)).data.laterOrderId).toBeNull();

  const named = (shipping_name) =>
    pay(site, fan, { ...tee, shipment: { ...shipment, shipping_name } });
  expect((await named(' ')).json().error).toBe('The recipient’s name is required.');
  const second = (await named('Robin Avery')).json().data;
  expect((await get(fan, `/api/orders/${first._id}`)).data).toMatchObject({
    kind: 'item',
    itemId: tee.itemId,
    laterOrderId: second._id,
  });
  expect((await get(fan, '/api/purchases')).data[0].shipment.address).toMatch(
    /^Robin Avery, 1 Main St/,
  );
});

test('a part refund shows to the buyer and in the console', async () => {
  const [fan, admin] = [await createBuyer(site), await createTestUser(site, { role: 'admin' })];
  const order = await byCard(fan, await createGoods(site, { title: 'Partly refunded' }));
  await sandbox(fan, order, 'pay');
  const news = { type: 'returned', paymentId: sandboxId(order._id), cents: 200 };
  await db.transaction((tx) => applyCardEvent(tx, site.checkout.till, news));
  const shown = [
    { status: 'paid', charge: { cents: 500 }, refunded: { method: 'card', cents: 200 } },
  ];
  expect((await get(fan, '/api/purchases')).data).toMatchObject(shown);
  expect((await get(admin, '/api/admin/orders?search=Partly')).data).toMatchObject(shown);
});

test('a donation’s mail says who gave', async () => {
  const [fan, artist] = [await createBuyer(site), await createTestUser(site)];
  const recipientId = await testing.createTestItem(site, { kind: 'star', ownerId: artist.id });
  await pay(site, fan, { recipientId, cents: 500, message: 'Encore!' }, '/api/donations');
  expect((await mailTo(site, artist.email))[0]).toMatchObject({
    subject: `A donation of 100 GLOW from ${fan.userName}, with a message`,
    text: expect.stringContaining('Encore!'),
  });
});

test('codes and token sales come out of the float, and a three-use code is used three times', async () => {
  const fans = await five(() => createTestUser(site));
  await issue({ kind: 'tokens', coins: 10 }, { code: 'ENCORE24', maxUses: 3 });
  expect((await redeem(fans[0], 'encore24')).json().error).toMatch('out of tokens');
  expect(
    (await pay(site, fans[0], { cents: 100, method: 'card' }, '/api/buytoken')).statusCode,
  ).toBe(409);
  await testing.giveTokens(site, 'float', 50);
  expect(statuses(await Promise.all(fans.map((fan) => redeem(fan, ' enc ore-24 '))))).toEqual([
    200, 200, 200, 409, 409,
  ]);
  const buyer = await createTestUser(site);
  await sandbox(buyer, await byCard(buyer, { cents: 100 }, '/api/buytoken'), 'pay');
  expect([await tokens(buyer), await balanceOf(db, accounts.float)]).toEqual([20, 0n]);
});

test('a code gives a plan or a ticket once, expires, and cannot be guessed at for long', async () => {
  const [fan, show] = [await createTestUser(site), await createShow(site, 2)];
  const plan = await issue({ kind: 'plan', period: 'Month' });
  expect((await redeem(fan, plan)).json().data).toMatchObject({ planName: 'ONYX' });
  expect((await redeem(fan, plan)).json().error).toMatch('already used');
  await redeem(fan, await issue({ kind: 'item', itemId: show.itemId }));
  expect([
    await ticketsLeft(site, show),
    (await get(fan, '/api/purchases?shelf=tickets')).data[0].charge,
  ]).toEqual([1, null]);
  const old = await issue({ kind: 'plan', period: 'Year' }, { expiresAt: site.platform.now() });
  expect((await redeem(fan, old)).json().error).toMatch('expired');
  for (let guess = 0; guess < 6; guess++)
    expect((await redeem(fan, `GUESS${guess}`)).statusCode).toBe(400);
  expect((await redeem(fan, 'GUESS')).statusCode).toBe(429);
});

test('the statement filters, and its CSV keeps a formula as text', async () => {
  const fan = await createBuyer(site);
  await pay(site, fan, await createGoods(site, { title: '=1+1, "live"', priceCents: 499 }));
  await byCard(fan, await createGoods(site));
  expect(await get(fan, '/api/transactions?status=pending&kind=purchase')).toMatchObject({
    total: 1,
    data: [{ amount: '-500' }],
  });
  const { body } = await site.call('GET', '/api/transactions/export?status=completed', { as: fan });
  expect(body.split('\r\n').slice(1)).toEqual([
    expect.stringContaining(`,"'=1+1, ""live""",-99.8,GLOW,`),
    '',
  ]);
});

test('an account is deleted only once its funds have gone', async () => {
  const [fan, star] = [await createBuyer(site, 7), await createTestUser(site, { artist: true })];
  const erase = () =>
    site.call('POST', '/api/user/delete', { as: fan, body: { password: fan.password } });
  expect((await erase()).json().error).toMatch('still holds 7 GLOW');
  await pay(
    site,
    fan,
    { recipientId: star.linkedArtistId, wholeBalance: true, message: 'From Jo' },
    '/api/donations',
  );
  expect((await get(fan, '/api/user/export')).orders).toMatchObject([{ message: 'From Jo' }]);
  expect([(await erase()).statusCode, await tokens(star)]).toEqual([200, 7]);
  expect((await db.execute(`select message from orders where user_id = '${fan.id}'`)).rows).toEqual(
    [{ message: null }],
  );
});
