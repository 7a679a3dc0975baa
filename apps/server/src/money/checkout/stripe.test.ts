/** The official SDK against a local stand-in, with really signed events. */
import { sql } from 'drizzle-orm';
import Stripe from 'stripe';
import { owns } from '../../catalogue/entitlements';
import { auditLedger, balancesOf } from '../ledger';
import * as testing from '../../testing';
import { auditOrders } from '../../testing/books';
import { dieAfter } from '../../testing/crash';
import { startStripeStandIn } from '../../testing/stripeStandIn';

const { createBuyer, createGoods, createShow, createTestUser, mailTo, pay, sweepCheckout } =
  testing;
const [HOUR, DAY] = [3_600_000, 86_400_000];
const COMPLETED = 'checkout.session.completed';

let priceAgeS = 0;
let site, db, market, stripe, fan, artist, video;
beforeAll(async () => {
  stripe = await startStripeStandIn(() => site.platform.now());
  market = await testing.startStandIn(() => {
    const last_updated_at = Math.floor(site.platform.now().getTime() / 1000) - priceAgeS;
    return { glow: { usd: 0.05, last_updated_at }, binancecoin: { usd: 600, last_updated_at } };
  });
  const prices = { COINGECKO_URL: market.url, TOKEN_COINGECKO_ID: 'glow' };
  site = await testing.startTestSite({ ...stripe.env, ...prices, TOKEN_SALES_BY_CARD: 'false' });
  ({ db } = site.platform);
});
beforeEach(async () => {
  [fan, artist] = [await createTestUser(site), await createTestUser(site)];
  video = await createGoods(site, { ownerId: artist.id });
});
afterEach(async () => expect([await auditLedger(db), await auditOrders(db)]).toEqual([[], {}]));
afterAll(() => Promise.all([site.close(), stripe.close(), market.close()]));

const tell = async (type, object, options?) =>
  (await site.call('POST', '/api/stripe/webhook', stripe.signed(type, object, options))).statusCode;
const begin = async (body, url?) =>
  (await pay(site, fan, { ...body, method: 'card' }, url)).json().data;
const get = async (url) =>
  (await fan.renew(), await site.call('GET', url, { as: fan })).json().data;
const standing = async () => [
  await owns(db, fan.id, video.itemId),
  Number((await balancesOf(db, artist.id)).cents),
];
const subjects = async () => (await mailTo(site, fan.email)).map(({ subject }) => subject);
const sweepAt = (instant, offsetMs) => (
  site.advance(Date.parse(instant) + offsetMs - site.platform.now().getTime()),
  sweepCheckout(site)
);
const silently = async (work) => {
  site.platform.log.level = 'silent';
  await work().finally(() => (site.platform.log.level = 'info'));
};

async function subscribe(period) {
  const paid = stripe.complete((await begin({ period }, '/api/subscription')).cardUrl);
  await tell(COMPLETED, paid.session);
  return paid.session;
}

test('the webhook and the browser’s return, together and twice, give one of everything', async () => {
  const order = await begin({ ...video, returnTo: '/video/1/purchase' });
  expect(await get(`/api/orders/${order._id}`)).toMatchObject({ status: 'pending' });
  const { session } = stripe.complete(order.cardUrl);
  expect(session.asked.success_url).toBe(`${site.site.url}/video/1/purchase?order=${order._id}`);
  const back = () => site.call('GET', `/api/orders/${order._id}`, { as: fan });
  await Promise.all([tell(COMPLETED, session), back(), tell(COMPLETED, session), back()]);
  expect(await tell('checkout.session.expired', session)).toBe(200);
  expect([await standing(), await subjects()]).toEqual([[true, 400], ['Your receipt: A video']]);
});

test('an event counts only when it is signed, recent and true', async () => {
  const { cardUrl } = await begin(video);
  const open = stripe.objects[cardUrl.split('/').at(-1)];
  expect(await tell(COMPLETED, { ...open, status: 'complete', payment_status: 'paid' })).toBe(200);
  const { session } = stripe.complete(cardUrl);
  expect(await tell(COMPLETED, session, { secret: 'whsec_other' })).toBe(400);
  expect(await tell(COMPLETED, session, { timestamp: Math.floor(Date.now() / 1000) - 3600 })).toBe(
    400,
  );
  expect(await standing()).toEqual([false, 0]);
  site.advance(HOUR);
  await sweepCheckout(site);
  expect(await standing()).toEqual([true, 400]);
});

test('refunds reverse in proportion, also when their news comes before the payment’s', async () => {
  const { session, charge } = stripe.complete((await begin(video)).cardUrl);
  charge.amount_refunded = 100;
  await tell('charge.refunded', charge);
  await tell(COMPLETED, session);
  await tell('charge.refunded', charge);
  expect(await standing()).toEqual([true, 320]);
  charge.amount_refunded = 500;
  await tell('charge.refunded', charge);
  expect(await standing()).toEqual([false, 0]);
});

test('a dispute stops our own refund, and reverses the sale when it is lost', async () => {
  const order = await begin(video);
  const { session, charge } = stripe.complete(order.cardUrl);
  await tell(COMPLETED, session);
  const dispute = stripe.add('dp', {
    status: 'needs_response',
    amount: 500,
    charge: charge.id,
    payment_intent: charge.payment_intent,
  });
  await tell('charge.dispute.created', dispute);
  await expect(db.transaction((tx) => site.checkout.refundOrder(tx, order._id))).rejects.toThrow(
    'disputed',
  );
  expect(await standing()).toEqual([true, 400]);
  await tell('charge.dispute.closed', Object.assign(dispute, { status: 'lost' }));
  expect(await standing()).toEqual([false, 0]);
});

test('a payment for the last ticket that comes too late goes back to the card', async () => {
  const show = await createShow(site, 1);
  const order = await begin(show);
  site.advance(HOUR / 4);
  await pay(site, await createBuyer(site), show);
  const { session, charge } = stripe.complete(order.cardUrl);
  await tell(COMPLETED, session);
  await site.platform.jobs.drain();
  await tell('charge.refunded', charge);
  expect([charge.amount_refunded, await subjects()]).toEqual([500, ['Your refund: A program']]);
});

test('with Stripe down nothing stays held, and what is switched off is refused', async () => {
  const show = await createShow(site, 1);
  stripe.down = true;
  await silently(async () =>
    expect((await pay(site, fan, { ...show, method: 'card' })).statusCode).toBe(503),
  );
  stripe.down = false;
  expect(await testing.ticketsLeft(site, show)).toBe(1);
  expect(
    (await pay(site, fan, { cents: 500, method: 'card' }, '/api/buytoken')).json().error,
  ).toMatch(/not on sale|not take cards/);
  expect(
    (await pay(site, fan, { ...video, method: 'card', returnTo: '//elsewhere' })).statusCode,
  ).toBe(400);
});

test('a stale token price stops only the payments that need it', async () => {
  fan = await createBuyer(site);
  const inCoins = await createGoods(site, { priceCoins: 10 });
  const tries = [
    [video, 'tokens'],
    [inCoins, 'card'],
    [video, 'card'],
    [inCoins, 'tokens'],
  ];
  priceAgeS = 3600;
  site.advance(HOUR / 6);
  const statuses = [];
  for (const [goods, method] of tries)
    statuses.push((await pay(site, fan, { ...goods, method })).statusCode);
  priceAgeS = 0;
  site.advance(HOUR / 6);
  expect(statuses).toEqual([503, 503, 200, 200]);
});

test('a plan renews once for each invoice, has a grace, and ends when the card keeps failing', async () => {
  const session = await subscribe('Season');
  expect(session.asked['line_items[0][price_data][recurring][interval_count]']).toBe('3');
  const first = (await get('/api/subscription')).dateEnd;
  await sweepAt(first, -HOUR / 2);
  site.advance(2 * HOUR);
  expect(await get('/api/subscription')).toMatchObject({ period: 'Season' });
  const { invoice } = stripe.bill(session, 'paid');
  await Promise.all([tell('invoice.paid', invoice), tell('invoice.paid', invoice)]);
  const { dateEnd } = await get('/api/subscription');
  expect(Math.round((Date.parse(dateEnd) - Date.parse(first)) / (30 * DAY))).toBe(3);
  await sweepAt(dateEnd, 0);
  await tell('invoice.payment_failed', stripe.bill(session, 'open').invoice);
  expect(await get('/api/subscription')).toMatchObject({ renewalFailed: true });
  await sweepAt(dateEnd, 3 * DAY);
  expect([
    (await get('/api/subscription')).period,
    stripe.objects[session.subscription].status,
  ]).toEqual([null, 'canceled']);
});

test('changing or cancelling a plan ends it at Stripe, and an invoice that crosses that is refunded', async () => {
  const month = await subscribe('Month');
  const { dateEnd } = await get('/api/subscription');
  const year = await subscribe('Year');
  expect(Number(year.asked['subscription_data[trial_end]'])).toBe(
    Math.floor(Date.parse(dateEnd) / 1000),
  );
  expect(await get('/api/subscription')).toMatchObject({ period: 'Year', dateEnd });
  await site.call('DELETE', '/subscription/cancel', { as: fan });
  const { invoice, charge } = stripe.bill(year, 'paid');
  await tell('invoice.paid', invoice);
  await site.platform.jobs.drain();
  expect([month, year].map(({ subscription }) => stripe.objects[subscription].status)).toEqual([
    'canceled',
    'canceled',
  ]);
  expect([charge.amount_refunded, await get('/api/subscription')]).toMatchObject([
    9999,
    { canceled: true, dateEnd },
  ]);
});

test.each([
  ['de', 'de', 'Tarif ONYX'],
  ['ar', undefined, 'باقة \u2068ONYX\u2069'],
])('the card page of a buyer who reads %s is in their words', async (language, locale, name) => {
  const { languages } = site.platform;
  languages.adopt(languages.offered, {
    de: { '{name} plan': 'Tarif {name}' },
    ar: { '{name} plan': 'باقة {name}' },
  });
  const body = { period: 'Month', method: 'card' };
  const buy = (header) =>
    site.call('POST', '/api/subscription', {
      as: fan,
      body,
      headers: { 'accept-language': header, 'idempotency-key': 'once' },
    });
  const { _id, cardUrl } = (await buy(language)).json().data;
  const { asked } = Object.values(stripe.objects).findLast((object) => object.asked);
  expect([asked.locale, asked['line_items[0][price_data][product_data][name]']]).toEqual([
    locale,
    name,
  ]);

  // As if Stripe's answer had been lost, and the buyer tried again in English.
  await db.execute(
    sql`update orders set card_url = null, card_session_id = null where id = ${_id}`,
  );
  languages.adopt(languages.offered, {});
  expect((await buy('en')).json().data).toMatchObject({ cardUrl, title: 'ONYX plan' });
});

describe('the stand-in', () => {
  const price = { currency: 'usd', unit_amount: 500, product_data: { name: 'A' } };
  const priced = (more) => ({ line_items: [{ quantity: 1, price_data: { ...price, ...more } }] });
  const inHours = (hours) => Math.floor((site.platform.now().getTime() + hours * HOUR) / 1000);
  function open(changes, options?) {
    const { port } = new URL(stripe.env.STRIPE_API_URL);
    const to = { host: '127.0.0.1', port, protocol: 'http', telemetry: false };
    const good = {
      mode: 'payment',
      success_url: site.site.url,
      managed_payments: { enabled: false },
    };
    const { sessions } = new Stripe(stripe.env.STRIPE_SECRET_KEY, to).checkout;
    return sessions.create({ ...good, ...priced({}), ...changes }, options);
  }

  test.each([
    ['colour is unknown', () => ({ colour: 'red' })],
    ['cannot be 5.5', () => priced({ unit_amount: 5.5 })],
    ['cannot be gift', () => ({ mode: 'gift' })],
    ['cannot be ar', () => ({ locale: 'ar' })],
    ['least charge', () => priced({ unit_amount: 49 })],
    ['30 minutes', () => ({ expires_at: inHours(0.4) })],
    ['24 hours', () => ({ expires_at: inHours(25) })],
    [
      '48 hours',
      () => ({
        ...priced({ recurring: { interval: 'month' } }),
        mode: 'subscription',
        subscription_data: { trial_end: inHours(47) },
      }),
    ],
    ['Managed Payments', () => ({ managed_payments: undefined })],
  ])('refuses a session: %s', (message, changes) =>
    expect(open(changes())).rejects.toMatchObject({
      statusCode: 400,
      message: expect.stringContaining(message),
    }),
  );

  test('replays an idempotency key, but not with other parameters', async () => {
    const key = { idempotencyKey: 'once' };
    expect((await open({}, key)).id).toBe((await open({}, key)).id);
    await expect(open(priced({ unit_amount: 600 }), key)).rejects.toMatchObject({
      rawType: 'idempotency_error',
    });
  });
});

const reasonOf = async (answer) => (await answer).json().details?.reason;
const orderNow = ({ _id }) => get(`/api/orders/${_id}`);
const leave = ({ _id }) => site.call('POST', `/api/orders/${_id}/cancel`, { as: fan });
const whileDown = async (work) => {
  stripe.down = true;
  await work().finally(() => (stripe.down = false));
};

const SHIPMENT = {
  size: 'M',
  shipping_name: 'A Fan',
  shipping_address: '1 High Street',
  shipping_city: 'Leeds',
  shipping_state: 'Yorkshire',
  shipping_zip: '12345',
  shipping_country: 'GB',
  shipping_telephone: '+44 113 496 0134',
};
async function createGarment() {
  const goods = await createGoods(site, { kind: 'clothes', physical: true });
  await db.execute(
    sql`insert into clothes_stock (item_id, size, stock, position) values (${goods.itemId}, 'M', 5, 0)`,
  );
  return { ...goods, shipment: SHIPMENT };
}

describe('paying again', () => {
  const SALES = {
    video: async () => [video, '/api/purchases', 'alreadyOwned'],
    ticket: async () => [await createShow(site, 1), '/api/purchases', 'alreadyOwned'],
    garment: async () => [await createGarment(), '/api/purchases', 'alreadyPaid'],
    plan: async () => [{ period: 'Month' }, '/api/subscription', 'alreadyPaid'],
    async donation() {
      const recipientId = await testing.createTestItem(site, { kind: 'star', ownerId: artist.id });
      return [{ recipientId, cents: 500 }, '/api/donations', 'alreadyPaid'];
    },
  };
  beforeEach(async () => void (fan = await createBuyer(site)));

  describe.each(Object.keys(SALES))('for a %s', (sale) => {
    test.each(['card', 'tokens'])(
      'by %s closes an open page, and honours a paid one',
      async (method) => {
        const [body, url, reason] = await SALES[sale]();
        const first = await begin(body, url);
        const second = await begin(body, url);
        expect(() => stripe.complete(first.cardUrl)).toThrow('takes no payment');
        stripe.complete(second.cardUrl);
        const before = await balancesOf(db, fan.id);
        expect(await reasonOf(pay(site, fan, { ...body, method }, url))).toBe(reason);
        expect(await balancesOf(db, fan.id)).toEqual(before);
        expect(await subjects()).toEqual([expect.stringContaining('Your receipt')]);
      },
    );
  });

  test('is forestalled by the quote, which closes no page', async () => {
    const quote = () => site.call('POST', '/api/purchases/quote', { as: fan, body: video });
    const { cardUrl } = await begin(video);
    expect((await quote()).statusCode).toBe(200);
    stripe.complete(cardUrl);
    expect(await reasonOf(quote())).toBe('alreadyOwned');
  });

  test('twice at once leaves one page that can be paid', async () => {
    const begun = await Promise.all([begin(video), begin(video), begin(video)]);
    const open = begun.filter(
      (order) => order?.cardUrl && stripe.find(order.cardUrl.split('/').at(-1)).status === 'open',
    );
    expect(open).toHaveLength(1);
  });

  test('is refused, and nothing is called unpaid, while Stripe cannot be asked', async () => {
    const order = await begin(video);
    stripe.complete(order.cardUrl);
    await whileDown(async () => {
      expect(await reasonOf(pay(site, fan, video))).toBe('paymentUnchecked');
      expect(await reasonOf(leave(order))).toBe('paymentUnchecked');
      site.advance(HOUR);
      await sweepCheckout(site);
      expect(await orderNow(order)).toMatchObject({ status: 'pending', problem: null });
    });
    await sweepCheckout(site);
    expect(await standing()).toEqual([true, 400]);
  });

  test('is not barred by a session that Stripe no longer knows', async () => {
    const { cardUrl } = await begin(video);
    const id = cardUrl.split('/').at(-1);
    stripe.objects[`gone_${id}`] = stripe.objects[id];
    Reflect.deleteProperty(stripe.objects, id);
    expect((await pay(site, fan, video)).json().data.status).toBe('paid');
  });

  test('from a page that the buyer has left is not possible', async () => {
    const order = await begin(video);
    expect((await leave(order)).json().data.problem).toContain('Nothing was charged');
    expect(() => stripe.complete(order.cardUrl)).toThrow('takes no payment');
  });
});

describe('a bank debit', () => {
  test('keeps its seat for days, and bars a second payment and deleting the account', async () => {
    fan = await createBuyer(site);
    const show = await createShow(site, 1);
    const order = await begin(show);
    const { session, end } = stripe.debit(order.cardUrl);
    const waiting = { status: 'pending', settling: true, cardUrl: null, problem: null };
    expect((await leave(order)).json().data).toMatchObject(waiting);
    site.advance(4 * DAY);
    await sweepCheckout(site);
    expect([await orderNow(order), await testing.ticketsLeft(site, show)]).toMatchObject([
      waiting,
      0,
    ]);
    expect(await reasonOf(pay(site, fan, show))).toBe('paymentSettling');
    expect(await reasonOf(pay(site, fan, show, '/api/purchases/quote'))).toBe('paymentSettling');
    await expect(
      db.transaction((tx) => site.platform.events.emit(tx, 'accountErasing', { userId: fan.id })),
    ).rejects.toThrow('on its way from your bank');
    end(true);
    await tell('checkout.session.async_payment_succeeded', session);
    expect((await orderNow(order)).status).toBe('paid');
    expect((await subjects()).sort()).toEqual([
      'Waiting for your bank: A program',
      'Your receipt: A program',
    ]);
  });

  test('that fails frees the seat and ends the subscription, even with no webhook', async () => {
    const show = await createShow(site, 1);
    const debits = [await begin(show), await begin({ period: 'Month' }, '/api/subscription')].map(
      ({ cardUrl }) => stripe.debit(cardUrl),
    );
    for (const { session, end } of debits) {
      await tell(COMPLETED, session);
      end(false);
    }
    site.advance(2 * HOUR);
    await sweepCheckout(site);
    expect(await testing.ticketsLeft(site, show)).toBe(1);
    expect(stripe.objects[debits[1].session.subscription].status).toBe('canceled');
    expect(await subjects()).toContain('Your order was not completed: A program');
  });

  test('for a seat that has gone says so, and is refunded when it arrives', async () => {
    const show = await createShow(site, 1);
    const order = await begin(show);
    site.advance(HOUR / 4);
    await pay(site, await createBuyer(site), show);
    const { end } = stripe.debit(order.cardUrl);
    expect(await orderNow(order)).toMatchObject({
      settling: true,
      problem: expect.stringContaining('sold out'),
    });
    end(true);
    expect((await orderNow(order)).status).toBe('refunded');
  });

  test('for a donation bars the same again, but not another', async () => {
    const recipientId = await testing.createTestItem(site, { kind: 'star' });
    const give = (cents) =>
      pay(site, fan, { recipientId, cents, method: 'card' }, '/api/donations');
    await tell(COMPLETED, stripe.debit((await give(500)).json().data.cardUrl).session);
    expect([await reasonOf(give(500)), (await give(700)).statusCode]).toEqual([
      'paymentSettling',
      200,
    ]);
  });
});

describe('a dispute that is lost, then won on appeal', () => {
  async function lose(body, url?, meanwhile?) {
    const order = await begin(body, url);
    const { session, charge } = stripe.complete(order.cardUrl);
    await tell(COMPLETED, session);
    await meanwhile?.(order);
    const { id, amount, payment_intent } = charge;
    const dispute = stripe.add('dp', { status: 'lost', amount, charge: id, payment_intent });
    await tell('charge.dispute.closed', dispute);
    async function win() {
      dispute.status = 'won';
      for (const type of ['closed', 'funds_reinstated'])
        expect(await tell(`charge.dispute.${type}`, dispute)).toBe(200);
    }
    return { order, charge, win };
  }

  test('puts the money and the goods back once, and can still be refunded', async () => {
    const { order, charge, win } = await lose(video);
    await win();
    expect([await standing(), (await orderNow(order)).status]).toEqual([[true, 400], 'paid']);
    await db.transaction((tx) => site.checkout.refundOrder(tx, order._id));
    await win();
    await site.platform.jobs.drain();
    expect([await standing(), charge.amount_refunded]).toEqual([[false, 0], 500]);
  });

  test('puts a ticket back in escrow', async () => {
    const show = await createShow(site, 1, artist.id);
    await (await lose(show)).win();
    expect([await testing.ticketsLeft(site, show), (await standing())[1]]).toEqual([0, 0]);
    await db.transaction((tx) => site.checkout.releaseShow(tx, show.itemId));
    expect((await standing())[1]).toBe(400);
  });

  test('has a parcel sent only if it had not been', async () => {
    const ship = ({ _id }) => db.transaction((tx) => site.checkout.markShipped(tx, _id));
    for (const [meanwhile, status] of [
      [ship, 'shipped'],
      [undefined, 'paid'],
    ]) {
      const garment = await createGarment();
      const { order, win } = await lose(garment, undefined, meanwhile);
      await win();
      const left = await db.$count(
        sql`clothes_stock`,
        sql`item_id = ${garment.itemId} and stock = 4`,
      );
      expect([(await orderNow(order)).status, left]).toEqual([status, 1]);
    }
  });

  test('gives a plan its term back', async () => {
    const { win } = await lose({ period: 'Year' }, '/api/subscription');
    expect((await get('/api/subscription')).period).toBeNull();
    await win();
    expect((await get('/api/subscription')).period).toBe('Year');
  });

  test('is refunded to a buyer who has paid again meanwhile', async () => {
    fan = await createBuyer(site);
    const { charge, win } = await lose(video);
    await pay(site, fan, video);
    await win();
    await site.platform.jobs.drain();
    expect([await standing(), charge.amount_refunded]).toEqual([[true, 0], 500]);
  });
});

test.each(['tokens', 'card'])(
  'dying at each step of a purchase by %s loses and doubles nothing',
  async (method) => {
    fan = await createBuyer(site);
    const show = await createShow(site, 3, artist.id);
    const buy = () => pay(site, fan, { ...show, method }, undefined, 'k');
    const state = async () => [
      await owns(db, fan.id, show.itemId),
      (await subjects()).length,
      await db.$count(sql`ledger_entries`),
    ];
    async function atEachStep(work, check) {
      let steps = 0;
      await silently(async () => {
        while (await dieAfter(db, steps, work)) await check(steps++);
      });
      expect(steps).toBeGreaterThan(10);
    }
    const [, , entries] = await state();
    const allOrNothing = async () =>
      expect([
        [false, 0, entries],
        [true, 1, entries + 2],
      ]).toContainEqual(await state());
    await atEachStep(buy, allOrNothing);
    if (method === 'card') {
      const { session } = stripe.complete((await buy()).json().data.cardUrl);
      await atEachStep(() => tell(COMPLETED, session), allOrNothing);
    }
    expect((await buy()).json().data.status).toBe('paid');
    expect([await state(), await testing.ticketsLeft(site, show)]).toEqual([
      [true, 1, entries + 2],
      2,
    ]);
  },
);
