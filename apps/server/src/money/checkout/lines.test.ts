/** Orders of several lines on a euro site with tax, paid by tokens or through the Stripe stand-in. */
import { wholeTokens } from '@houselights/contracts/money';
import { parse } from 'csv-parse/sync';
import { eq, sql } from 'drizzle-orm';
import { owns } from '../../catalogue/entitlements';
import { updateItem } from '../../catalogue/items';
import { rowsOf } from '../../platform/platform';
import * as testing from '../../testing';
import { auditOrders } from '../../testing/books';
import { startStripeStandIn } from '../../testing/stripeStandIn';
import { invoices } from '../invoices/tables';
import { accounts, auditLedger, balanceOf, balancesOf } from '../ledger';
import { discounts, offers, postageRates } from '../offers/tables';
import { taxRates, taxSetup } from '../tax/tables';
import { earningsOf, orderLinesOf } from '.';

const { createBuyer, createGoods, createShow, createTestUser, mailTo, pay, ticketsLeft } = testing;
const PARCEL = {
  shipping_country: 'Germany',
  shipping_state: '',
  shipping_city: 'Kiel',
  shipping_zip: '24103',
  shipping_address: 'Hafenweg 1',
  shipping_telephone: '+49 431 5550134',
};

let site, db, stripe, admin, fan, artist, other;
beforeAll(async () => {
  stripe = await startStripeStandIn(() => site.platform.now());
  site = await testing.startTestSite({ ...stripe.env, SITE_CURRENCY: 'EUR' });
  ({ db } = site.platform);
  admin = await createTestUser(site, { role: 'admin' });
  await db.insert(taxRates).values({ country: 'DE', digitalPpm: 190_000, physicalPpm: 70_000 });
  await db.insert(postageRates).values({ country: 'DE', cents: 535 });
});
beforeEach(async () => {
  [fan, artist, other] = [
    await createBuyer(site, 5000),
    await createTestUser(site),
    await createTestUser(site),
  ];
});
afterEach(async () => {
  await db.delete(taxSetup);
  expect([await auditLedger(db), await auditOrders(db)]).toEqual([[], {}]);
});
afterAll(() => Promise.all([site.close(), stripe.close()]));

const post = (url, body, as = fan) => site.call('POST', url, { as, body });
const tell = (type, object) =>
  site.call('POST', '/api/stripe/webhook', stripe.signed(type, object));
const cents = async ({ id }) => Number((await balancesOf(db, id)).cents);
const taxHeld = (asset = 'cents') => balanceOf(db, accounts.tax(asset));
const video = (priceCents = 999) => createGoods(site, { ownerId: artist.id, priceCents });
const refundPart = (id, body, key = crypto.randomUUID()) =>
  site.call('POST', `/api/admin/orders/${id}/refund-part`, {
    as: admin,
    body,
    headers: { 'idempotency-key': key },
  });
const finish = (state, settle, { itemId }) =>
  db.transaction(async (tx) => {
    await updateItem(tx, itemId, { show: { state } });
    await site.checkout[settle](tx, itemId, { why: 'cancelled', title: 'Friday' });
  });

async function byCard(body) {
  const answer = await pay(site, fan, { country: 'DE', ...body, method: 'card' });
  expect(answer.json()).toHaveProperty('data.cardUrl');
  const { _id: id, cardUrl } = answer.json().data;
  const { session, charge } = stripe.complete(cardUrl);
  await tell('checkout.session.completed', session);
  return { id, session, charge };
}

/** The order's invoices and credit notes, each as its kind, total and tax. */
const papersOf = async (id) =>
  (
    await db
      .select()
      .from(invoices)
      .where(eq(invoices.orderId, id))
      .orderBy(sql`kind desc, serial`)
  ).map(({ kind, totalCents, taxCents }) => [kind, totalCents, taxCents]);

async function bundle(priceCents, ...goods) {
  const itemIds = goods.map(({ itemId }) => itemId);
  const [{ id }] = await db
    .insert(offers)
    .values({ itemIds, name: 'Pass', priceCents })
    .returning();
  return { ...goods[0], offerId: id };
}

async function twoNights() {
  const nights = [await createShow(site, 5, artist.id), await createShow(site, 5, other.id)];
  return [await bundle(2380, ...nights), ...nights];
}

async function code(percent) {
  const row = { code: `OFF${percent}`, percent, createdAt: site.platform.now() };
  await db.insert(discounts).values(row);
  return row.code;
}

test('tax comes out before any share, and a refund of half sends back each party’s half, once', async () => {
  const [goods, before] = [await video(), await taxHeld()];
  const { id, session, charge } = await byCard(goods);
  expect(session.asked['line_items[0][price_data][currency]']).toBe('eur');
  expect([(await taxHeld()) - before, await cents(artist)]).toEqual([160n, 672]);

  const answers = await Promise.all([1, 2, 3].map(() => refundPart(id, { units: '500' }, 'half')));
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200]);
  expect((await refundPart(id, { units: '1' }, 'half')).statusCode).toBe(409);
  await site.platform.jobs.drain();
  await tell('charge.refunded', charge);
  const [{ parts }] = await rowsOf(
    db,
    sql`select card_parts as parts from orders where id = ${id}`,
  );
  await site.checkout.till.cards.refund(charge.payment_intent, parts[0]);
  expect([charge.amount_refunded, (await taxHeld()) - before, await cents(artist)]).toEqual([
    500,
    80n,
    336,
  ]);
  expect(await owns(db, fan.id, goods.itemId)).toBe(true);

  expect((await refundPart(id, { units: '500' })).json().error).toBe(
    'Only €4.99 is left to refund.',
  );
  expect((await refundPart(id, { units: '1', refundedUnits: '0' })).json().error).toMatch(
    '€5.00 of it has been refunded by now',
  );
  await refundPart(id, { units: '499', refundedUnits: '500' });
  await site.platform.jobs.drain();
  expect([charge.amount_refunded, await taxHeld(), await cents(artist)]).toEqual([999, before, 0]);
  expect(await owns(db, fan.id, goods.itemId)).toBe(false);
});

test('a refund at Stripe that crosses one from the console is booked as well', async () => {
  const { id, charge } = await byCard(await video());
  await refundPart(id, { units: '300' });
  await tell('charge.refunded', Object.assign(charge, { amount_refunded: 200 }));
  await site.platform.jobs.drain();
  await tell('charge.refunded', charge);
  expect((await orderLinesOf(db, id))[0].refundedAmount).toBe(500n);
});

test.each([
  [{}, 400],
  [{ units: '5', lineIds: [crypto.randomUUID()] }, 400],
  [{ units: '0' }, 400],
  [{ lineIds: [crypto.randomUUID()] }, 404],
])('a partial refund of %j is refused', async (body, status) => {
  const { _id } = (await pay(site, fan, await video())).json().data;
  expect((await refundPart(_id, body)).statusCode).toBe(status);
});

test('cancelling one night of a pass refunds that night, and the other is paid when it ends', async () => {
  const [pass, friday, saturday] = await twoNights();
  const { id, charge } = await byCard(pass);
  expect((await earningsOf(db, other.id)).pending.cents).toBe(800n);
  await finish('cancelled', 'refundAll', friday);
  await finish('cancelled', 'refundAll', friday);
  await site.platform.jobs.drain();
  await tell('charge.refunded', charge);
  expect(charge.amount_refunded).toBe(1190);
  expect([await owns(db, fan.id, friday.itemId), await owns(db, fan.id, saturday.itemId)]).toEqual([
    false,
    true,
  ]);
  const refunds = (await mailTo(site, fan.email)).filter(({ subject }) => /refund/.test(subject));
  expect(refunds).toHaveLength(1);
  expect(refunds[0].text).toMatch(/Friday has been cancelled\.\s+€11\.90 is on its way/);
  await finish('replay', 'releaseShow', saturday);
  expect([await cents(artist), await cents(other)]).toEqual([0, 800]);
  const listed = await site.call('GET', `/api/admin/orders?search=${fan.email}`, { as: admin });
  expect(listed.json().data).toMatchObject([
    {
      _id: id,
      status: 'paid',
      refunded: { cents: 1190 },
      lines: [{ takenBack: true }, { takenBack: false, left: { cents: 1190 } }],
    },
  ]);
});

test('a dispute won on appeal restores the night that it took, and not one refunded before', async () => {
  const [pass, friday, saturday] = await twoNights();
  const { id, charge } = await byCard(pass);
  await refundPart(id, { lineIds: [(await orderLinesOf(db, id))[0].id] });
  await site.platform.jobs.drain();
  const { payment_intent } = charge;
  const lost = { status: 'lost', amount: 1190, charge: charge.id, payment_intent };
  const dispute = stripe.add('dp', lost);
  await tell('charge.dispute.closed', dispute);
  expect(await ticketsLeft(site, saturday)).toBe(5);
  await tell('charge.dispute.closed', Object.assign(dispute, { status: 'won' }));
  await site.platform.jobs.drain();
  expect([await ticketsLeft(site, friday), await ticketsLeft(site, saturday)]).toEqual([5, 4]);
  expect([charge.amount_refunded, (await earningsOf(db, other.id)).pending.cents]).toEqual([
    1190,
    800n,
  ]);
});

test('a bundle’s postage is the seller’s whole, and goes back with a garment that was not sent', async () => {
  const shirt = await createGoods(site, {
    kind: 'clothes',
    ownerId: other.id,
    physical: true,
    sizes: [{ size: 'M', stock: 3 }],
  });
  const both = { ...(await bundle(2140, await video(500), shirt)), sizes: { [shirt.itemId]: 'M' } };
  const quote = async (more) =>
    (await post('/api/purchases/quote', { ...both, ...more })).json().data;
  const { _id: quoteId, breakdown } = await quote({ shipTo: 'de' });
  expect(breakdown).toMatchObject({
    lines: [{ cents: 1070 }, { cents: 1070 }],
    postageCents: 535,
    tax: {
      country: 'DE',
      rates: [
        { percent: 19, cents: 171 },
        { percent: 7, cents: 105 },
      ],
    },
    totalCents: 2675,
  });
  expect((await quote({ shipTo: 'de', country: 'US' })).breakdown).toEqual(breakdown);
  const unposted = { ...both, shipment: PARCEL, quoteId: (await quote({}))._id };
  expect((await pay(site, fan, unposted)).json().error).toMatch('tax or postage');

  const { id } = await byCard({ ...both, quoteId, shipment: PARCEL, country: 'US' });
  expect(await cents(other)).toBe(800 + 500);
  await refundPart(id, { lineIds: [(await orderLinesOf(db, id))[1].id] });
  expect(await cents(other)).toBe(0);
  expect(
    await rowsOf(
      db,
      sql`select status, shipment, refunded_amount::int from orders where id = ${id}`,
    ),
  ).toEqual([{ status: 'paid', shipment: null, refunded_amount: 1605 }]);
});

test('tax on top is in the estimate, the quote and the charge, and a quote is not good for another country', async () => {
  await db.insert(taxSetup).values({ included: false });
  const goods = {
    ...(await video(1000)),
    quantity: 2,
    discountCode: await code(10),
    country: 'DE',
  };
  const estimate = await site.call('POST', '/api/purchases/estimate', { body: goods });
  expect(estimate.json().data).toEqual({
    lines: [{ title: 'A video', quantity: 2, cents: 2000 }],
    discount: { code: 'OFF10', cents: 200 },
    postageCents: 0,
    tax: {
      country: 'DE',
      included: false,
      reverseCharge: false,
      rates: [{ percent: 19, cents: 342 }],
    },
    totalCents: 2142,
  });
  const quote = async (body) => (await post('/api/purchases/quote', body)).json().data;
  expect(await quote(goods)).toMatchObject({ cents: 2142, breakdown: estimate.json().data });
  const abroad = await quote({ ...goods, country: 'NZ' });
  expect(abroad).toMatchObject({ cents: 1800, breakdown: { tax: null } });
  expect((await pay(site, fan, { ...goods, quoteId: abroad._id })).statusCode).toBe(409);
  expect((await byCard(goods)).charge.amount).toBe(2142);
});

test.each([
  [100, 'card', undefined],
  [97, 'card', true],
  [98, 'tokens', true],
])('%i %% off needs no card page by %s, and can be taken back', async (percent, method, waived) => {
  const goods = { ...(await video()), discountCode: await code(percent), country: 'DE' };
  const { _id: quoteId, breakdown } = (await post('/api/purchases/quote', goods)).json().data;
  expect([breakdown.totalCents, breakdown.discount]).toEqual([
    0,
    { code: goods.discountCode, cents: 999, waived },
  ]);
  const order = (await pay(site, fan, { ...goods, method, quoteId })).json().data;
  expect([order.status, order.cardUrl, await owns(db, fan.id, goods.itemId)]).toEqual([
    'paid',
    null,
    true,
  ]);
  await post(`/api/admin/orders/${order._id}/refund`, {}, admin);
  expect(await owns(db, fan.id, goods.itemId)).toBe(false);
  expect((await mailTo(site, fan.email)).map(({ text }) => text).join()).toMatch(
    'nothing to give back',
  );
});

test('tax that was paid in tokens is kept apart, and an admin can take it out', async () => {
  const goods = await createGoods(site, { ownerId: artist.id, priceCoins: 119 });
  const before = await taxHeld('token');
  await pay(site, fan, { ...goods, country: 'DE' });
  const held = await taxHeld('token');
  expect([held - before, (await balancesOf(db, artist.id)).token]).toEqual([
    wholeTokens(19),
    wholeTokens(80),
  ]);
  const read = async (url) => (await site.call('GET', url, { as: admin })).json().data;
  expect((await read('/api/admin/overview')).tax.tokenUnits).toBe(String(held));
  const { taxTokens } = await read('/api/admin/revenue');
  const collect = () =>
    post(
      '/api/admin/revenue',
      { key: crypto.randomUUID(), asset: 'token', units: taxTokens, to: 'wallet', tax: true },
      admin,
    );
  expect([(await collect()).statusCode, (await collect()).statusCode]).toEqual([200, 409]);
  expect((await balancesOf(db, admin.id)).token).toBe(held);
});

test('one ticket of three goes back to the card, and stays so through a dispute that is overturned', async () => {
  const show = await createShow(site, 5, artist.id);
  const { id, charge } = await byCard({ ...show, quantity: 3 });
  await Promise.all([1, 2].map(() => refundPart(id, { tickets: 1 }, 'one')));
  await site.platform.jobs.drain();
  await tell('charge.refunded', charge);
  const standing = async () => [
    charge.amount_refunded,
    await ticketsLeft(site, show),
    await owns(db, fan.id, show.itemId),
    (await site.call('GET', '/api/gifts', { as: fan })).json().unsent,
  ];
  expect(await standing()).toEqual([500, 3, true, 1]);

  const { payment_intent } = charge;
  const lost = { status: 'lost', amount: 1000, charge: charge.id, payment_intent };
  const dispute = stripe.add('dp', lost);
  await tell('charge.dispute.closed', dispute);
  expect(await standing()).toEqual([500, 5, false, 0]);
  await tell('charge.dispute.closed', Object.assign(dispute, { status: 'won' }));
  await site.platform.jobs.drain();
  expect(await standing()).toEqual([500, 3, true, 1]);
  expect(await papersOf(id)).toEqual([
    ['invoice', 1500, 239],
    ['invoice', 1000, 159],
    ['creditNote', -500, -80],
    ['creditNote', -1000, -159],
  ]);
  const file = await site.call('GET', `/api/orders/${id}/invoice.pdf`, { as: fan });
  expect(file.body).toContain('/Count 2');

  const url = '/api/admin/accounting.csv?from=2000-01-01&to=2999-12-31';
  const { body } = await site.call('GET', url, { as: admin });
  const rows = parse(body, { bom: true, columns: true }).filter(
    ({ order, type }) => order === id && type !== 'fee',
  );
  expect(rows.map((row) => [row.type, row.document.split('-')[0], row.gross, row.tax])).toEqual([
    ['payment', 'INV', '15.00', '2.39'],
    ['refund', 'CN', '-5.00', '-0.80'],
    ['refund', 'CN', '-10.00', '-1.59'],
    ['reinstatement', 'INV', '10.00', '1.59'],
  ]);
});

test('a receipt has each night of a pass in its own time zone, and the tax at each rate', async () => {
  const night = (title, startsAt, timezone) =>
    createGoods(site, { kind: 'program', title, show: { startsAt: new Date(startsAt), timezone } });
  const sizes = [{ size: 'M', stock: 3 }];
  const shirt = await createGoods(site, { kind: 'clothes', physical: true, sizes });
  const pass = await bundle(
    3570,
    await night('Saturday', '2099-03-07T19:30:00Z', 'Europe/Lisbon'),
    await night('Friday', '2099-03-06T19:30:00Z', 'Europe/Berlin'),
    shirt,
  );
  await byCard({ ...pass, sizes: { [shirt.itemId]: 'M' }, shipment: PARCEL });
  const [{ text }] = await mailTo(site, fan.email);
  expect(text.replace(/[^\S\n]/g, ' ').split('\n')).toEqual(
    expect.arrayContaining([
      'Friday: Friday, March 6, 2099 at 8:30 PM (Europe/Berlin)',
      'Saturday: Saturday, March 7, 2099 at 7:30 PM (Europe/Lisbon)',
      'Total: €41.05',
      'Of which tax at 19%: €3.80',
      'Of which tax at 7%: €1.13',
    ]),
  );
  expect(text.indexOf('Friday:')).toBeLessThan(text.indexOf('Saturday:'));
});

test('a plan that is a gift is one payment at Stripe, with its tax and its invoice', async () => {
  const body = { period: 'Season', method: 'card', country: 'DE' };
  const { _id, cardUrl } = (await post('/api/gifts/plan', body)).json().data;
  const { session, charge } = stripe.complete(cardUrl);
  await tell('checkout.session.completed', session);
  expect([session.asked.mode, charge.amount]).toEqual(['payment', 2499]);
  const [gift] = (await site.call('GET', '/api/gifts', { as: fan })).json().data;
  const { link } = (await post(`/api/gifts/${gift._id}/link`)).json().data;
  await post(`/api/claims/${/\/claim\/(\w+)/.exec(link)[1]}`, undefined, other);
  const period = async (as) =>
    (await site.call('GET', '/api/subscription', { as })).json().data.period;
  expect([await period(other), await period(fan)]).toEqual(['Season', null]);

  await tell('charge.refunded', Object.assign(charge, { amount_refunded: 2499 }));
  expect(await period(other)).toBeNull();
  expect(await papersOf(_id)).toEqual([
    ['invoice', 2499, 399],
    ['creditNote', -2499, -399],
  ]);
});

test('a trial at Stripe takes the card now, and is charged and invoiced once, at its end', async () => {
  const DAY_MS = 86_400_000;
  const terms = { name: 'Balcony', price: '5.95', months: '1', trialDays: '14', mayHost: false };
  await site.call('PUT', '/api/admin/plans/Month', { as: admin, body: terms });
  const body = { period: 'Month', method: 'card', country: 'DE' };
  const { _id, cardUrl } = (await post('/api/subscription', body)).json().data;
  const { session, charge } = stripe.complete(cardUrl);
  await tell('checkout.session.completed', session);
  const ends = new Date(+site.platform.now() + 14 * DAY_MS);
  const plan = async () => (
    await fan.renew(),
    (await site.call('GET', '/api/subscription', { as: fan })).json().data
  );
  expect([Number(session.asked['subscription_data[trial_end]']), charge.amount]).toEqual([
    Math.floor(+ends / 1000),
    0,
  ]);
  expect(await plan()).toMatchObject({ trial: true, dateEnd: ends.toISOString() });
  expect(await papersOf(_id)).toEqual([]);

  site.advance(14 * DAY_MS + 3_600_000);
  await Promise.all([admin.renew(), testing.sweepCheckout(site)]);
  const { invoice } = stripe.bill(session, 'paid');
  await Promise.all([tell('invoice.paid', invoice), tell('invoice.paid', invoice)]);
  const { trial, dateEnd } = await plan();
  expect([trial, Math.round((Date.parse(dateEnd) - +ends) / (30 * DAY_MS))]).toEqual([
    undefined,
    1,
  ]);
  const listed = await site.call('GET', `/api/admin/invoices?search=${fan.email}`, { as: admin });
  expect(listed.json().data).toMatchObject([{ totalCents: 595, taxCents: 95, country: 'DE' }]);
});
