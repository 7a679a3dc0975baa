/** Plans do what the page says, by tokens and by card. */
import { wholeTokens } from '@houselights/contracts/money';
import { readFileSync } from 'node:fs';
import { changeSubscription, isSubscribed } from '../../catalogue/subscriptions';
import { auditLedger, balancesOf } from '../ledger';
import { issueCode } from '../redeem';
import * as testing from '../../testing';
import { startStripeStandIn } from '../../testing/stripeStandIn';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const PLAN = '/api/subscription';

let site, db, market, stripe, fan, priceAgeS;
beforeAll(async () => {
  stripe = await startStripeStandIn(() => site.platform.now());
  market = await testing.startStandIn(() => {
    const last_updated_at = Math.floor(nowMs() / 1000) - priceAgeS;
    return { glow: { usd: 0.05, last_updated_at }, binancecoin: { usd: 600, last_updated_at } };
  });
  const prices = { COINGECKO_URL: market.url, TOKEN_COINGECKO_ID: 'glow' };
  site = await testing.startTestSite({ ...stripe.env, ...prices });
  ({ db } = site.platform);
});
beforeEach(async () => {
  priceAgeS = 0;
  site.advance(HOUR);
  fan = await testing.createBuyer(site, 150);
});
afterEach(async () => expect(await auditLedger(db)).toEqual([]));
afterAll(() => Promise.all([site.close(), stripe.close(), market.close()]));

const nowMs = () => site.platform.now().getTime();
const later = (instant, ms) => new Date(Date.parse(instant) + ms).toISOString();
const monthsBetween = (from, to) => Math.round((Date.parse(to) - Date.parse(from)) / (30.4 * DAY));
const call = async (method, url, options = {}) => (
  await fan.renew(),
  site.call(method, url, { as: fan, ...options })
);
const plan = async () => (await call('GET', PLAN)).json().data;
const cancel = () => call('DELETE', '/subscription/cancel');
const choose = (period, method = 'tokens', more = {}) =>
  call('POST', PLAN, { body: { period, method, ...more } });
const quote = async (period) =>
  (await call('POST', `${PLAN}/quote`, { body: { period } })).json().data;
const tokens = async () => Number((await balancesOf(db, fan.id)).token / wholeTokens(1));
const topUp = () => testing.giveTokens(site, fan, 100);
const mails = () => testing.mailTo(site, fan.email);
const news = async () =>
  (await mails())
    .map(({ subject }) => subject.replace(/^Your .+ plan /, ''))
    .filter((subject) => !/^Your/.test(subject))
    .reverse();
const goTo = (instant, offsetMs = 0) => site.advance(Date.parse(instant) + offsetMs - nowMs());
const sweepAt = (instant, offsetMs = 0) => (goTo(instant, offsetMs), testing.sweepCheckout(site));
const tell = (type, object) =>
  site.call('POST', '/api/stripe/webhook', stripe.signed(type, object));
const issue = (period) =>
  db.transaction((tx) =>
    issueCode(tx, { reward: { kind: 'plan', period }, maxUses: null, expiresAt: null }),
  );
const redeem = async (code, key = crypto.randomUUID()) =>
  (
    await call('POST', '/api/redeem', { body: { code }, headers: { 'idempotency-key': key } })
  ).json();

async function byCard(period) {
  const { session } = stripe.complete((await choose(period, 'card')).json().data.cardUrl);
  await tell('checkout.session.completed', session);
  return session;
}
const trialEndMs = ({ asked }) => Number(asked['subscription_data[trial_end]']) * 1000;

/** Starts ONYX, which leaves 50 tokens, and gives the end of its term. */
async function onyx() {
  await choose('Month');
  return (await plan()).dateEnd;
}

test('five tabs start one plan, which is charged on its date and keeps access until a worker comes', async () => {
  await topUp();
  const answers = await Promise.all(
    Array.from({ length: 5 }, () => testing.pay(site, fan, { period: 'Month' }, PLAN)),
  );
  expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([200, 409, 409, 409, 409]);
  const { dateEnd, renewal } = await plan();
  expect(renewal).toEqual({ period: 'Month', method: 'tokens', at: dateEnd, problem: null });
  for (const ahead of [23 * HOUR, 60_000]) await sweepAt(dateEnd, -ahead);
  expect([await tokens(), (await plan()).dateEnd]).toEqual([150, dateEnd]);
  goTo(dateEnd, 5 * HOUR);
  expect(await isSubscribed(db, fan.id, site.platform.now())).toBe(true);
  await testing.sweepCheckout(site);
  const renewed = (await plan()).dateEnd;
  expect([await tokens(), monthsBetween(dateEnd, renewed), renewed.slice(10)]).toEqual([
    50,
    1,
    dateEnd.slice(10),
  ]);
  expect(await news()).toEqual([]);
});

test.each([200, 40, 0.1])('a change with %d hours left is charged when it says', async (hours) => {
  const end = await onyx();
  await testing.giveTokens(site, fan, 500);
  goTo(end, -hours * HOUR);
  const { _id, startsAt } = await quote('Season');
  expect(startsAt >= end).toBe(true);
  await choose('Season', 'tokens', { quoteId: _id });
  expect((await mails())[0].text).toMatch(/Nothing is charged before .+\d:\d\d\s[AP]M\sUTC/);
  await sweepAt(startsAt, -60_000);
  expect([await tokens(), await plan()]).toMatchObject([
    550,
    { period: 'Season', renewal: { at: startsAt } },
  ]);
  await sweepAt(startsAt);
  expect([await tokens(), monthsBetween(startsAt, (await plan()).dateEnd)]).toEqual([50, 3]);
});

test('a move to a card in the last hour waits as long as Stripe must, with no gap and no free time to keep', async () => {
  const end = await onyx();
  goTo(end, -HOUR);
  const session = await byCard('Month');
  const { renewal } = await plan();
  expect(trialEndMs(session) - nowMs()).toBeGreaterThan(49 * HOUR);
  expect(trialEndMs(session)).toBe(Math.floor(Date.parse(renewal.at) / 1000) * 1000);
  await sweepAt(renewal.at, HOUR);
  expect([session.amount_total, await plan()]).toMatchObject([
    0,
    { period: 'Month', renewsBy: 'card' },
  ]);
  await cancel();
  expect([
    (await call('GET', '/api/user/me')).json().data.subscriptionPeriod,
    (await call('GET', '/api/user/checkSubs')).json().data.period,
  ]).toEqual(['Month', 'Month']);
  expect((await quote('Month')).startsAt).toBeNull();
});

test('a low balance is warned of, has a grace, and then the plan stays ended', async () => {
  const end = await onyx();
  for (const hours of [-20, -10, 0, 2]) await sweepAt(end, hours * HOUR);
  expect(await plan()).toMatchObject({
    dateEnd: later(end, 3 * DAY),
    overdue: true,
    renewal: { problem: 'balance' },
  });
  goTo(end, 3 * DAY);
  await topUp();
  await testing.sweepCheckout(site);
  expect([await tokens(), (await plan()).period]).toEqual([150, null]);
  expect(await news()).toEqual(['needs a top-up', 'could not be renewed', 'has ended']);
});

test('a failed renewal is paid by a retry after a top-up, once', async () => {
  const end = await onyx();
  await sweepAt(end);
  expect((await choose('Month')).statusCode).toBe(402);
  await topUp();
  const stale = await quote('Season');
  expect((await choose('Month')).statusCode).toBe(200);
  expect((await choose('Season', 'card', { quoteId: stale._id })).json().error).toMatch(
    'paid for in the meantime',
  );
  await sweepAt(end, 2 * HOUR);
  const { dateEnd, renewalFailed } = await plan();
  expect([await tokens(), renewalFailed, monthsBetween(end, dateEnd)]).toEqual([50, false, 1]);
});

test('a failed renewal is paid by card, and a healthy plan changes its card and its method for nothing', async () => {
  await sweepAt(await onyx());
  const first = await byCard('Month');
  const { dateEnd } = await plan();
  const second = await byCard('Month');
  await choose('Month');
  await site.platform.jobs.drain();
  expect(
    [first, second].map((one) => [one.amount_total, stripe.objects[one.subscription].status]),
  ).toEqual([
    [499, 'canceled'],
    [0, 'canceled'],
  ]);
  expect([await tokens(), await plan()]).toMatchObject([
    50,
    { dateEnd, renewal: { method: 'tokens', at: dateEnd, problem: null } },
  ]);
});

describe('with no token price on the day', () => {
  let end;
  beforeEach(async () => {
    end = await onyx();
    await topUp();
    priceAgeS = 3600;
    for (const hours of [0, 2, 100]) await sweepAt(end, hours * HOUR);
  });

  test('the fan keeps the plan and is told once, and the days are free', async () => {
    expect(await plan()).toMatchObject({
      dateEnd: later(end, 7 * DAY),
      renewal: { problem: 'price' },
    });
    expect([await news(), (await mails())[0].text]).toEqual([
      ['could not be renewed'],
      expect.stringMatching(/fault\sis\sours/),
    ]);
    priceAgeS = 0;
    await sweepAt(end, 6 * DAY);
    expect(await tokens()).toBe(50);
    expect(Date.parse((await plan()).dateEnd) - nowMs()).toBeGreaterThan(27.9 * DAY);
  });

  test('the plan can be cancelled, and keeps its grace', async () => {
    expect((await cancel()).json().access_ends).toBe(later(end, 7 * DAY));
    priceAgeS = 0;
    await sweepAt(end, 6 * DAY);
    expect([await tokens(), await plan()]).toMatchObject([
      150,
      { period: 'Month', canceled: true },
    ]);
  });

  test('a plan that has ended is not charged when the price is back', async () => {
    priceAgeS = 0;
    await sweepAt(end, 7 * DAY);
    expect([await tokens(), (await plan()).period, (await news()).at(-1)]).toEqual([
      150,
      null,
      'has ended',
    ]);
  });
});

test.each([false, true])(
  'a plan that was stored with no grace and has ended is never charged (gift: %s)',
  async (gift) => {
    const end = await onyx();
    await topUp();
    await db.transaction((tx) =>
      changeSubscription(tx, fan.id, { graceEnds: null, billsAt: null }),
    );
    goTo(end, HOUR);
    if (gift) await redeem(await issue('Month'));
    await testing.sweepCheckout(site);
    expect([await tokens(), await plan()]).toMatchObject([150, { gift, renewal: null }]);
  },
);

test('a quote from before a refund buys no free time', async () => {
  const { _id } = (await choose('Month')).json().data;
  const before = await quote('Year');
  await db.transaction((tx) => site.checkout.refundOrder(tx, _id));
  expect((await choose('Year', 'tokens', { quoteId: before._id })).statusCode).toBe(409);
  expect((await plan()).period).toBeNull();
});

test('a greater gift is the plan until it ends, a lesser one adds time, and then the own plan renews', async () => {
  const end = await onyx();
  await topUp();
  const year = (await redeem(await issue('Year'))).data;
  expect([year.planName, monthsBetween(end, year.until)]).toEqual(['DIAMOND +', 12]);
  const { planName, months, until, renewal } = (await redeem(await issue('Month'))).data;
  expect([planName, months, renewal.period, renewal.at]).toEqual(['DIAMOND +', 1, 'Month', until]);
  await sweepAt(until, -HOUR);
  expect([await tokens(), await plan()]).toMatchObject([
    150,
    { period: 'Year', subscriptionType: { title: 'Year' }, gift: true, dateEnd: until },
  ]);
  await sweepAt(until);
  expect([await tokens(), await plan()]).toMatchObject([50, { period: 'Month', gift: false }]);
});

test('a gift on a card plan names the card’s own date, which the fan can put off', async () => {
  const session = await byCard('Month');
  const { at } = (await plan()).renewal;
  const { until, renewal } = (await redeem(await issue('Year'))).data;
  expect([renewal.at, (await plan()).renewal.at]).toEqual([at, at]);
  await sweepAt(at);
  await tell('invoice.paid', stripe.bill(session, 'paid').invoice);
  const billed = await plan();
  expect([monthsBetween(until, billed.dateEnd), monthsBetween(at, billed.renewal.at)]).toEqual([
    1, 1,
  ]);
  await byCard('Month');
  expect(await plan()).toMatchObject({ period: 'Year', renewal: { at: billed.dateEnd } });
});

test('a redemption sent again under its key shows its reward, and gives it once', async () => {
  const code = await issue('Month');
  const first = await redeem(code, 'k');
  expect([await redeem(code, 'k'), (await plan()).dateEnd]).toEqual([first, first.data.until]);
  expect((await redeem(await issue('Year'), 'k')).error).toMatch('different request');
  expect((await redeem(code)).error).toMatch('already used');
  await redeem('NOSUCHCODE', 'wrong');
  const made = async (key) =>
    (await call('POST', '/api/attempts/settle', { body: { key } })).json().data.made;
  expect([await made('k'), await made('wrong')]).toEqual([true, false]);
});

test('the first release’s card plans keep their grace and their card’s date', async () => {
  const before = `
    create temp table subscriptions (user_id int, access_ends timestamptz, grace_from timestamptz,
      renews_by text, card_subscription_id text, renewal_failed boolean, next_attempt_at timestamptz) on commit drop;
    create index subscriptions_renewing on subscriptions (access_ends);
    create temp table orders (user_id int, card_subscription_id text, period text, delivered boolean,
      starts_at timestamptz, created_at timestamptz) on commit drop;
    insert into subscriptions values
      (1, '2027-01-28Z', '2027-01-25Z', 'card', 'late'), (2, '2028-01-25Z', null, 'card', 'gifted'),
      (3, '2027-01-25Z', null, 'tokens', null);
    insert into orders values (2, 'gifted', 'Month', true, null, '2026-12-25Z');`;
  const migration = readFileSync('apps/server/migrations/0121_plan_dates.sql', 'utf8');
  const day = (column) => `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD') as ${column}`;
  const { rows } = await db.transaction(async (tx) => {
    for (const statement of (before + migration).split(';').slice(0, -1))
      await tx.execute(statement);
    return tx.execute(
      `select ${['access_ends', 'bills_at', 'grace_ends'].map(day)} from subscriptions order by user_id`,
    );
  });
  expect(rows.map(Object.values)).toEqual([
    ['2027-01-25', '2027-01-25', '2027-01-28'],
    ['2028-01-25', '2027-01-25', '2028-01-28'],
    ['2027-01-25', null, null],
  ]);
});
