/** The official SDK against a local stand-in, with really signed events. */
import { sql } from 'drizzle-orm';
import { owns } from '../../catalogue/entitlements';
import { auditLedger, balancesOf } from '../ledger';
import * as testing from '../../testing';
import { dieAfter } from '../../testing/crash';
import { startStripeStandIn } from '../../testing/stripeStandIn';

const { createBuyer, createGoods, createShow, createTestUser, mailTo, pay, sweepCheckout } =
  testing;
const [HOUR, DAY] = [3_600_000, 86_400_000];
const COMPLETED = 'checkout.session.completed';

let priceAgeS = 0;
let site, db, market, stripe, fan, artist, video;
beforeAll(async () => {
  stripe = await startStripeStandIn();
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
afterEach(async () => expect(await auditLedger(db)).toEqual([]));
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
