/** Stripe Connect through the official SDK, against the local stand-in. */
import { sql } from 'drizzle-orm';
import * as testing from '../../testing';
import { dieAfter } from '../../testing/crash';
import { ACCOUNT_STATES, moveBalance } from '../../testing/stripeConnectApi';
import { startStripeStandIn } from '../../testing/stripeStandIn';
import { accounts, auditLedger, balanceOf, move, transfer } from '../ledger';
import { openCards } from '../cards';
import { bookTransfer } from './books';
import { payoutSweep } from './rounds';
import { sendTransfer } from './sending';
import { readPayoutSettings, roundAt } from './settings';

const { createGoods, createShow, createTestUser, mailTo, pay } = testing;
const [MINUTE, DAY] = [60_000, 86_400_000];

let site, db, stripe, admin, artist;
const call = async (as, method, url, options = {}) => (
  await as.renew(),
  site.call(method, url, { as, ...options })
);
const get = async (as, url) => (await call(as, 'GET', url)).json().data;
const owed = async () => Number(await balanceOf(db, accounts.user(artist.id, 'cents')));
const subjects = async (user) => (await mailTo(site, user.email)).map(({ subject }) => subject);
const transfers = async () =>
  (await get(artist, '/api/studio/transfers')).map(({ status, cents }) => `${status} ${cents}`);
const transferNow = (key = crypto.randomUUID()) =>
  call(admin, 'POST', `/api/admin/payouts/${artist.id}/transfer`, {
    headers: { 'idempotency-key': key },
  });
const onboard = (body = {}) => call(artist, 'POST', '/api/studio/payouts/onboarding', { body });

async function sweep(afterMs = 0) {
  const { jobs } = site.platform;
  site.advance(afterMs);
  await db.transaction((tx) => jobs.enqueue(tx, payoutSweep, {}));
  await jobs.drain();
}

describe('with Stripe', () => {
  beforeAll(async () => {
    stripe = await startStripeStandIn(() => site.platform.now());
    site = await testing.startTestSite({
      ...stripe.env,
      STRIPE_CONNECT: 'true',
      PAYOUT_MINIMUM_CENTS: '400',
    });
    ({ db } = site.platform);
    site.platform.log.level = 'error';
    admin = await createTestUser(site, { role: 'admin' });
    await sweep();
  });
  beforeEach(async () => {
    artist = await createTestUser(site, { artist: true });
    Object.assign(stripe, { balance: 100_000, down: false, losesAnswers: false });
  });
  afterEach(async () => {
    expect([await auditLedger(db), await balanceOf(db, accounts.withdrawing('cents'))]).toEqual([
      [],
      0n,
    ]);
    // Nobody is left for a later test's round.
    await db.execute(sql`delete from connect_accounts`);
  });
  afterAll(() => Promise.all([site.close(), stripe.close()]));

  const tell = (type, object) =>
    site.call('POST', '/api/stripe/webhook', stripe.signed(type, object));
  const account = () =>
    Object.values<Record<string, never>>(stripe.objects).findLast(
      ({ email }) => email === artist.email,
    );
  const received = () =>
    stripe.transfers().filter(({ destination }) => destination === account().id);
  const amounts = () => received().map(({ amount }) => amount);

  /** $5, of which the artist earns $4. */
  async function sell(goods?) {
    const bought = goods ?? (await createGoods(site, { ownerId: artist.id }));
    const order = (
      await pay(site, await createTestUser(site), { ...bought, method: 'card' })
    ).json().data;
    const { session, charge } = stripe.complete(order.cardUrl);
    await tell('checkout.session.completed', session);
    return { order, charge };
  }

  async function connect() {
    const { url } = (await onboard()).json().data;
    await fetch(url);
    const body = new URLSearchParams({ state: 'active' });
    const back = await fetch(url, { method: 'POST', body, redirect: 'manual' });
    expect(back.headers.get('location')).toBe(`${site.site.url}/studio/payouts`);
    expect((await get(artist, '/api/studio/payouts')).account.standing).toBe('active');
  }

  test('onboarding opens one account, names a refusal, and follows what Stripe says', async () => {
    const fan = await createTestUser(site);
    expect(
      (await call(fan, 'POST', '/api/studio/payouts/onboarding', { body: {} })).statusCode,
    ).toBe(409);
    expect((await onboard({ country: 'AQ' })).body).toContain(
      'Stripe refused: AQ is not supported.',
    );
    await Promise.all([onboard({ country: 'FR' }), onboard({ country: 'FR' })]);
    const first = account();
    await onboard();
    expect(account()).toBe(first);
    await onboard({ country: 'DE' });
    expect(await get(artist, '/api/studio/payouts')).toMatchObject({
      country: 'DE',
      account: { standing: 'onboarding' },
    });
    for (const standing of ['reviewing', 'active', 'restricted', 'rejected']) {
      Object.assign(account(), ACCOUNT_STATES[standing]);
      site.advance(MINUTE);
      expect((await get(artist, '/api/studio/payouts')).account.standing).toBe(standing);
    }
    expect((await subjects(artist)).sort()).toEqual([
      'Your Stripe account cannot receive payouts',
      'Your Stripe account is ready for payouts',
    ]);
    expect((await call(artist, 'POST', '/api/studio/payouts/dashboard')).json().data.url).toContain(
      account().id,
    );
    Reflect.deleteProperty(stripe.objects, account().id);
    site.advance(MINUTE);
    expect((await get(artist, '/api/studio/payouts')).account.standing).toBe('gone');
    await connect();
  });

  test('a round sends what is out of escrow and undisputed, once', async () => {
    await connect();
    const show = await createShow(site, null, artist.id);
    await sell(show);
    await sell();
    const { charge } = await sell();
    const dispute = {
      status: 'needs_response',
      charge: charge.id,
      payment_intent: charge.payment_intent,
    };
    await tell('charge.dispute.created', stripe.add('dp', dispute));
    await sweep();
    expect(amounts()).toEqual([]);
    await sweep(7 * DAY);
    await db.transaction((tx) => site.checkout.releaseShow(tx, show.itemId));
    await sweep();
    expect(amounts()).toEqual([400]);
    await sweep(7 * DAY);
    expect([amounts(), await transfers()]).toEqual([
      [400, 400],
      ['sent 400', 'sent 400'],
    ]);
    expect(await get(artist, '/api/studio/payouts')).toMatchObject({
      owedCents: 400,
      disputedCents: 400,
    });
    expect(await subjects(artist)).toContain('$4.00 has been transferred to you');
  });

  test('presses that race or repeat make one transfer, and recording by hand stays', async () => {
    await connect();
    await sell();
    const byHand = { body: { amount: '1.50' }, headers: { 'idempotency-key': 'hand' } };
    await call(admin, 'POST', `/api/admin/payouts/${artist.id}`, byHand);
    expect(
      (await get(admin, '/api/admin/payouts')).find(({ _id }) => _id === artist.id),
    ).toMatchObject({ cents: 250, connect: { standing: 'active' } });
    const keys = [crypto.randomUUID(), crypto.randomUUID()];
    const answers = await Promise.all(keys.map((key) => transferNow(key)));
    expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([200, 409]);
    await sell();
    const again = await transferNow(
      keys[answers.findIndex(({ statusCode }) => statusCode === 200)],
    );
    expect([again.json().data.status, amounts(), await owed()]).toEqual(['sent', [250], 400]);
  });

  test('a lost answer is found by looking, after Stripe has forgotten the key', async () => {
    await connect();
    await sell();
    stripe.losesAnswers = true;
    expect((await transferNow()).json().data).toMatchObject({
      status: 'sending',
      problem: 'unanswered',
    });
    Object.assign(stripe, { losesAnswers: false, down: true });
    await sweep(2 * DAY);
    expect([await transfers(), await owed()]).toEqual([['sending 400'], 0]);
    expect(await subjects(admin)).toContain('A transfer to an artist needs attention');
    stripe.down = false;
    await sweep(10 * MINUTE);
    expect([await transfers(), amounts()]).toEqual([['sent 400'], [400]]);
  });

  test('a process that dies before any statement of a transfer still pays exactly once', async () => {
    await connect();
    const { config, log, now } = site.platform;
    const cards = await openCards(config);
    const payer = {
      db,
      log,
      now,
      cards,
      mailer: site.checkout.till.mailer,
      settings: readPayoutSettings(config, cards),
    };
    const payOut = async () =>
      sendTransfer(
        payer,
        (await db.transaction((tx) => bookTransfer(tx, payer, artist.id, {}))).id,
      );
    let rounds = 0;
    for (let died = true; died; rounds++) {
      const legs = move(accounts.outside('cents'), accounts.user(artist.id, 'cents'), 100n);
      await db.transaction((tx) =>
        transfer(tx, { key: crypto.randomUUID(), kind: 'purchase', legs, at: now() }),
      );
      died = await dieAfter(db, rounds, payOut);
      await sweep(DAY + MINUTE);
      if ((await owed()) > 0) await payOut();
      expect([amounts(), await owed()]).toEqual([Array(rounds + 1).fill(100), 0]);
    }
    expect(rounds).toBeGreaterThan(15);
  }, 120_000);

  test('a refused transfer goes back, is told once, and is tried again daily', async () => {
    await connect();
    await sell();
    stripe.balance = 0;
    expect((await transferNow()).json().data).toMatchObject({
      status: 'failed',
      problem: 'funds',
      detail: 'The balance is too low.',
    });
    await sweep(DAY);
    expect([await transfers(), await owed()]).toEqual([['failed 400', 'failed 400'], 400]);
    expect((await get(artist, '/api/studio/transfers'))[0].detail).toBeUndefined();
    expect(
      (await subjects(artist)).filter((one) => one.includes('did not go through')),
    ).toHaveLength(1);
    stripe.balance = 400;
    await sweep(DAY);
    expect([amounts(), await owed()]).toEqual([[400], 0]);
    expect((await get(admin, '/api/admin/transfers'))[0]).toMatchObject({
      status: 'sent',
      reference: received()[0].id,
    });
  });

  test('a restricted or paused account is sent nothing', async () => {
    await connect();
    await sell();
    Object.assign(account(), ACCOUNT_STATES.restricted);
    await sweep(7 * DAY);
    expect((await transferNow()).body).toContain('no Stripe account that can receive');
    Object.assign(account(), ACCOUNT_STATES.active);
    await call(admin, 'PUT', `/api/admin/payouts/${artist.id}/pause`);
    await sweep(7 * DAY);
    expect([await transfers(), await owed()]).toEqual([[], 400]);
    await call(admin, 'DELETE', `/api/admin/payouts/${artist.id}/pause`);
    await sweep(7 * DAY);
    expect(amounts()).toEqual([400]);
  });

  test('a refund after a transfer is a debt, which a reversal or later earnings repay', async () => {
    await connect();
    const { order } = await sell();
    await transferNow();
    await call(admin, 'POST', `/api/admin/orders/${order._id}/refund`);
    const debts = async () =>
      (await get(admin, '/api/admin/connect')).debtors.map(({ cents }) => cents);
    expect([await debts(), (await get(artist, '/api/studio/payouts')).inDebt]).toEqual([
      [400],
      true,
    ]);
    stripe.reverse(received()[0], 150);
    await sweep();
    await sweep();
    expect([await debts(), (await get(artist, '/api/studio/payouts')).account.paused]).toEqual([
      [250],
      true,
    ]);
    await sell();
    expect([await debts(), await owed()]).toEqual([[], 150]);
  });

  test('a transfer that restored books have forgotten is booked, not sent again', async () => {
    await connect();
    await sell();
    const metadata = { houselights_transfer: crypto.randomUUID() };
    stripe.add('tr', {
      object: 'transfer',
      destination: account().id,
      amount: 400,
      amount_reversed: 0,
      metadata,
    });
    expect((await transferNow()).json().data).toMatchObject({ status: 'failed', problem: 'books' });
    expect([amounts(), await owed(), await transfers()]).toEqual([
      [400],
      0,
      ['sent 400', 'failed 400'],
    ]);
  });

  test('fees are booked once, only the site’s own, and the accountant’s file adds up', async () => {
    await sweep(2 * DAY);
    const fees = async () => (await get(admin, '/api/admin/connect')).feeCents;
    const before = await fees();
    const { order } = await sell();
    moveBalance(stripe, 'stripe_fee', null, -200);
    for (let count = 0; count < 120; count++)
      moveBalance(
        stripe,
        'charge',
        stripe.add('ch', { payment_intent: `pi_other_${count}` }),
        900,
        56,
      );
    await sweep();
    await sweep();
    expect([(await fees()) - before, await owed()]).toEqual([245, 400]);
    const day = site.platform.now().toISOString().slice(0, 10);
    const file = async (rows) =>
      (await call(admin, 'GET', `/api/admin/accounting.csv?from=${day}&to=${day}&rows=${rows}`))
        .body;
    expect(await file('lines')).toContain(
      `,fee,,,,no,USD,USD,-0.45,0.00,-0.45,-0.45,0.00,-0.45,0.00,-0.45,charge,,,,${order._id},fee:txn_`,
    );
    expect(await file('totals')).toContain('fee,,,,no,USD,USD,-2.45,0.00,-2.45,-2.45,0.00,');
  });

  test('each month’s statement opens where the last closed, and closes at the ledger’s balance', async () => {
    await connect();
    const { order } = await sell();
    const show = await createShow(site, null, artist.id);
    await sell(show);
    await transferNow();
    await sell();
    const first = await get(artist, '/api/studio/statement');
    site.advance(
      roundAt('monthly', site.platform.now(), 1).getTime() - site.platform.now().getTime(),
    );
    await call(admin, 'POST', `/api/admin/orders/${order._id}/refund`);
    await db.transaction((tx) => site.checkout.releaseShow(tx, show.itemId));
    const recipientId = (await get(artist, '/api/studio/items?kind=star'))[0]._id;
    const gift = await pay(
      site,
      await createTestUser(site),
      { recipientId, cents: 300, method: 'card' },
      '/api/donations',
    );
    await tell('checkout.session.completed', stripe.complete(gift.json().data.cardUrl).session);
    const none = { asset: 'cents', pool: '0', tips: '0', refunds: '0', payouts: '0', other: '0' };
    const earlier = await get(artist, `/api/studio/statement?month=${first.month}`);
    expect(earlier.sums).toEqual([
      { ...none, opening: '0', sales: '800', payouts: '-400', closing: '400' },
    ]);
    const { sums, months, month } = await get(artist, '/api/studio/statement');
    expect(sums).toEqual([
      { ...none, opening: '400', sales: '400', tips: '300', refunds: '-400', closing: '700' },
    ]);
    expect([months, await owed()]).toEqual([[month, first.month], 700]);
    const rows = (await call(artist, 'GET', '/api/studio/statement.csv')).body.trim().split('\r\n');
    expect([rows.length, rows[1], rows[5]]).toEqual([
      6,
      ',Opening balance,,,4.00,USD,',
      ',Closing balance,,,7.00,USD,',
    ]);
    expect(rows.join()).toContain(',Refunds,A video,-4.00,');
    for (const bad of ['2999-01', '2027-13', 'x'])
      expect((await call(artist, 'GET', `/api/studio/statement?month=${bad}`)).statusCode).toBe(
        400,
      );
  });
});

test('rounds begin at midnight UTC, on Monday or on the first', () => {
  const sunday = new Date('2027-01-31T23:59:00Z');
  const days = (schedule) =>
    [0, 1].map((ahead) => roundAt(schedule, sunday, ahead)?.toISOString().slice(5, 13));
  expect(['daily', 'weekly', 'monthly', 'manual'].map(days)).toEqual([
    ['01-31T00', '02-01T00'],
    ['01-25T00', '02-01T00'],
    ['01-01T00', '02-01T00'],
    [undefined, undefined],
  ]);
});

test('with Stripe’s keys alone, Connect and the booking of fees are off', async () => {
  const config = {
    mode: 'production',
    env: { STRIPE_SECRET_KEY: 'sk_test_a', STRIPE_WEBHOOK_SECRET: 'b' },
  } as never;
  expect(readPayoutSettings(config, await openCards(config))).toMatchObject({
    connect: false,
    fees: 'off',
  });
  expect(() => readPayoutSettings({ env: { STRIPE_CONNECT: 'true' } } as never, null)).toThrow(
    'STRIPE_CONNECT needs',
  );
});

test('the sandbox onboards, transfers and charges fees, in yen on a cards-only site', async () => {
  site = await testing.startTestSite({ SITE_CURRENCY: 'JPY', TOKENS: 'off' });
  ({ db } = site.platform);
  try {
    [admin, artist] = [
      await createTestUser(site, { role: 'admin' }),
      await createTestUser(site, { artist: true }),
    ];
    const fan = await createTestUser(site);
    const order = await pay(site, fan, {
      ...(await createGoods(site, { ownerId: artist.id })),
      method: 'card',
    });
    await call(fan, 'POST', `/api/dev/sandbox/${order.json().data._id}`, {
      body: { answer: 'pay' },
    });
    expect((await onboard()).json().data.url).toBe('/studio/payouts/sandbox');
    await call(artist, 'POST', '/api/dev/sandbox-account', { body: { standing: 'active' } });
    await transferNow();
    await sweep();
    expect([await transfers(), (await get(admin, '/api/admin/connect')).feeCents]).toEqual([
      ['sent 400'],
      15,
    ]);
  } finally {
    await site.close();
  }
});
