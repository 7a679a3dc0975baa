/** The operator's plans, hosts and pages, as members, hosts and buyers meet them. */
import { wholeTokens } from '@houselights/contracts/money';
import { sql } from 'drizzle-orm';
import { updateUser } from '../../accounts/users';
import { auditLedger, balancesOf } from '../../money/ledger';
import { rowsOf } from '../../platform/platform';
import * as testing from '../../testing';

const DAY = 86_400_000;
const PLAN = '/api/subscription';
const QUEUE = '/api/admin/waiting-shows';
const BALCONY = { name: 'Balcony', price: '6', months: '2', trialDays: '', mayHost: false };

let site, db, admin, fan;
beforeAll(async () => {
  site = await testing.startTestSite();
  ({ db } = site.platform);
  admin = await testing.createTestUser(site, { role: 'admin' });
});
beforeEach(async () => {
  fan = await testing.createBuyer(site, 2000);
  await setPlan();
  await setHosting('members');
});
afterEach(async () => expect(await auditLedger(db)).toEqual([]));
afterAll(() => site.close());

const call = async (as, method, url, body?) => (
  await as?.renew(),
  site.call(method, url, { as, body })
);
const read = async (as, url) => (await call(as, 'GET', url)).json().data;
async function put(url, body) {
  const answer = await call(admin, 'PUT', url, body);
  expect([answer.statusCode, answer.json().error]).toEqual([200, undefined]);
}
const setPlan = (changes = {}) => put('/api/admin/plans/Month', { ...BALCONY, ...changes });
const setHosting = (who, approval = false) => put('/api/admin/settings/hosting', { who, approval });
const choose = (period, more = {}, as = fan) =>
  call(as, 'POST', PLAN, { period, method: 'tokens', ...more });
async function chooseByCard(period, more = {}) {
  const { _id } = (await choose(period, { method: 'card', ...more })).json().data;
  const asked = await read(fan, `/api/dev/sandbox/${_id}`);
  await call(fan, 'POST', `/api/dev/sandbox/${_id}`, { answer: 'pay' });
  return asked;
}
const tokens = async () => Number((await balancesOf(db, fan.id)).token / wholeTokens(1));
const daysLeft = async () =>
  Math.round((Date.parse((await read(fan, PLAN)).dateEnd) - site.platform.now().getTime()) / DAY);
async function sweepBeforeRenewal(ms = 0) {
  const { at } = (await read(fan, PLAN)).renewal;
  site.advance(Date.parse(at) - ms - site.platform.now().getTime());
  await testing.sweepCheckout(site);
}
const subjects = async ({ email }) =>
  (await testing.mailTo(site, email)).map((mail) => mail.subject);
const charges = () =>
  rowsOf(
    db,
    sql`select o.title, o.country, l.cents::int, l.tax_cents::int as tax from orders o
      join order_lines l on l.order_id = o.id where o.user_id = ${fan.id} order by o.created_at`,
  );
const host = (as, changes?) => call(as, 'POST', '/event/create', testing.showBody(changes));

describe('plans', () => {
  test('a member keeps their price and term through a rise, retirement and resuming', async () => {
    expect((await read(null, '/api/site')).plans.Month).toMatchObject({ priceCents: 600 });
    await choose('Month');
    await setPlan({ name: 'Gallery', price: '9', months: '1', retired: true });
    expect((await read(admin, '/api/admin/plans'))[0]).toMatchObject({
      values: { name: 'Gallery', price: '9.00' },
      members: 1,
      onEarlierTerms: 1,
    });
    expect((await choose('Month', {}, await testing.createBuyer(site))).json().error).toBe(
      'This plan is no longer offered.',
    );
    await sweepBeforeRenewal();
    expect(await tokens()).toBe(2000 - 2 * 120);
    expect(await daysLeft()).toBeGreaterThan(58);
    expect((await charges()).map(({ title }) => title)).toEqual(['Balcony plan', 'Gallery plan']);

    await call(fan, 'DELETE', '/subscription/cancel');
    expect(await subjects(fan)).toContain('Your Gallery plan is cancelled');
    expect(await chooseByCard('Month')).toMatchObject({ cents: 600, recurring: '2 Months' });
    await call(fan, 'DELETE', '/subscription/cancel');
    site.advance(70 * DAY);
    expect((await choose('Month')).statusCode).toBe(409);
  });

  test('a price that was given before the plan changed is not paid', async () => {
    const quote = (await call(fan, 'POST', `${PLAN}/quote`, { period: 'Month' })).json().data;
    await setPlan({ months: '1' });
    const refusal = (await choose('Month', { quoteId: quote._id })).json();
    expect([refusal.details.reason, await tokens()]).toEqual(['quoteExpired', 2000]);
  });

  test.each([
    [{ name: 'sapphire' }, 'name', 'Another plan has that name.'],
    [{ price: '0.10' }, 'price', 'Price must be at least $0.50.'],
    [{ months: '13' }, 'months', 'Months must be at most 12.'],
    [{ trialDays: '1' }, 'trialDays', 'Days of free trial must be at least 3.'],
  ])('%j is refused', async (changes, field, message) => {
    const answer = await call(admin, 'PUT', '/api/admin/plans/Month', { ...BALCONY, ...changes });
    expect(answer.json().details.fields).toEqual({ [field]: message });
  });

  test('a stale form keeps the price that was saved since', async () => {
    const [{ values }] = await read(admin, '/api/admin/plans');
    await setPlan({ price: '8' });
    await put('/api/admin/plans/Month', { ...values, name: 'Circle', startedFrom: values });
    expect(site.site.plans.Month).toMatchObject({ name: 'Circle', priceCents: 800 });
  });

  test.each(['tokens', 'card'])('a trial by %s is free, warns, then charges', async (method) => {
    await setPlan({ trialDays: '14' });
    await (method === 'card' ? chooseByCard('Month') : choose('Month'));
    expect([await daysLeft(), await tokens()]).toEqual([14, 2000]);
    expect(await read(fan, PLAN)).toMatchObject({ trial: true, renewsBy: method });
    await sweepBeforeRenewal(DAY / 2);
    await sweepBeforeRenewal(DAY / 4);
    await sweepBeforeRenewal();
    expect((await subjects(fan)).filter((subject) => subject.includes('trial'))).toEqual([
      'Your free trial of the Balcony plan ends soon',
      'Your free trial of the Balcony plan has begun',
    ]);
    expect((await charges()).at(-1).cents).toBe(600);
    expect((await read(fan, PLAN)).trial).toBeUndefined();
    expect(await daysLeft()).toBeGreaterThan(58);
  });

  test('a person has one trial, however they ask', async () => {
    await setPlan({ trialDays: '14' });
    const answers = await Promise.all([choose('Month'), choose('Month')]);
    expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([200, 409]);
    await call(fan, 'DELETE', '/subscription/cancel');
    site.advance(15 * DAY);
    await testing.sweepCheckout(site);
    expect([(await read(fan, PLAN)).dateEnd, await tokens()]).toEqual([null, 2000]);
    await choose('Month');
    expect(await tokens()).toBe(1880);
  });

  test.each(['tokens', 'card'])(
    'renewals by %s keep the total, at the day’s tax',
    async (method) => {
      const rate = (digitalPercent) =>
        put('/api/admin/tax/rates/DE', { digitalPercent, physicalPercent: '0' });
      await put('/api/admin/tax/seller', { name: 'Saal GmbH', address: 'Ufer 1', country: 'DE' });
      await put('/api/admin/tax/prices', { included: false });
      await rate('20');
      await (method === 'card' ? chooseByCard : choose)('Month', { country: 'DE' });
      await sweepBeforeRenewal();
      await rate('25');
      await sweepBeforeRenewal();
      expect(await charges()).toMatchObject(
        [120, 120, 144].map((tax) => ({ country: 'DE', cents: 720, tax })),
      );
      await call(admin, 'DELETE', '/api/admin/tax/rates/DE');
    },
  );
});

describe('hosting', () => {
  test('a change to a plan that may host is charged at once', async () => {
    await choose('Month');
    expect((await host(fan)).json().error).toBe('Your plan does not include hosting.');
    await choose('Season');
    expect(await tokens()).toBe(2000 - 120 - 500);
    expect(await daysLeft()).toBeGreaterThan(148);
    expect((await host(fan)).statusCode).toBe(200);
  });

  test('it can be left to artists, or to admins', async () => {
    const member = await testing.createTestHost(site);
    const linkedArtistId = await testing.createTestItem(site, { kind: 'star', ownerId: fan.id });
    await db.transaction((tx) => updateUser(tx, fan.id, { linkedArtistId }));
    for (const [who, statuses] of [
      ['members', [200, 403, 200]],
      ['artists', [403, 200, 200]],
      ['admins', [403, 403, 200]],
    ] as const) {
      await setHosting(who);
      const answers = await Promise.all([member, fan, admin].map((as) => host(as)));
      expect(answers.map(({ statusCode }) => statusCode)).toEqual(statuses);
    }
  });

  test('a show is not seen, sold or aired until it is approved', async () => {
    await setHosting('members', true);
    const member = await testing.createTestHost(site);
    const paid = { title: 'Weir Songs', payPerView: true, price: '5' };
    const { _id } = (await host(member, paid)).json();
    const [event, goods] = [`/api/events/${_id}`, { itemType: 'program', itemId: _id }];
    const decide = (body) => call(admin, 'POST', `${QUEUE}/${_id}`, body);

    expect((await call(null, 'GET', `/api/programs/${_id}`)).statusCode).toBe(404);
    expect((await testing.pay(site, fan, goods)).statusCode).toBe(404);
    for (const refused of [
      await call(member, 'PUT', `${event}/rehearsal`, { rehearsing: false }),
      await call(admin, 'POST', `/api/studio/items/${_id}/standing`, { move: 'publish' }),
    ])
      expect(refused.statusCode).toBe(409);
    expect(await subjects(admin)).toContain('Weir Songs is waiting for approval');

    const [{ version }] = await read(admin, QUEUE);
    await decide({ approve: false, note: 'Who is playing?' });
    expect(await read(admin, QUEUE)).toEqual([]);
    expect((await read(member, event)).approval).toEqual({
      status: 'declined',
      note: 'Who is playing?',
    });
    await call(member, 'PUT', event, testing.showBody({ ...paid, description: 'A trio.' }));
    expect((await decide({ approve: true, version })).json().error).toMatch(/has changed/);
    const [waiting] = await read(admin, QUEUE);
    expect((await decide({ approve: true, version: waiting.version })).statusCode).toBe(200);
    expect((await decide({ approve: false })).statusCode).toBe(409);

    expect((await testing.pay(site, fan, goods)).statusCode).toBe(200);
    expect(await subjects(member)).toEqual(
      expect.arrayContaining(['Weir Songs was not approved', 'Weir Songs is approved']),
    );
    const own = (await host(admin)).json()._id;
    expect((await call(null, 'GET', `/api/programs/${own}`)).statusCode).toBe(200);
  });

  test('a pass waits for the approval of each night, and names no waiting one to a buyer', async () => {
    const member = await testing.createTestHost(site);
    const night = async (title) =>
      (await host(member, { title, payPerView: true, price: '5' })).json()._id;
    const first = await night('Open Night');
    await setHosting('members', true);
    const second = await night('Secret Night');
    const terms = { name: 'Both', priceCents: 800, itemIds: [first, second] };
    const { data: made } = (await call(member, 'POST', `/api/items/${first}/offers`, terms)).json();
    expect(made.problem).toBe('This includes “Secret Night”, which is not on sale.');

    const pass = { itemType: 'program', itemId: first, offerId: made._id };
    for (const [as, url] of [
      [null, '/api/purchases/estimate'],
      [fan, '/api/purchases/quote'],
      [fan, '/api/purchases'],
    ]) {
      const answer = await call(as, 'POST', url, { ...pass, method: 'tokens' });
      expect([answer.statusCode, answer.json().error]).toEqual([
        409,
        'This is not on sale at the moment.',
      ]);
      expect(answer.body).not.toContain('Secret');
    }
    expect(await read(fan, `/api/items/${first}/offers`)).toMatchObject([{ isDefault: true }]);
    expect((await call(fan, 'GET', `/api/offers/${made._id}`)).statusCode).toBe(404);

    await call(admin, 'POST', `${QUEUE}/${second}`, { approve: true });
    expect((await testing.pay(site, fan, pass)).json().data.status).toBe('paid');
  });
});

test('pages are linked where the operator says, and an order records the consent', async () => {
  const page = { title: 'Withdrawal', body: 'Fourteen days.' };
  const links = [{ title: 'Withdrawal', href: '/info/withdrawal' }];
  const pages = async () => (await read(null, '/api/site')).pages;
  await put('/api/pages/withdrawal', { ...page, inFooter: true, atCheckout: true });
  await put('/api/pages/withdrawal', page);
  await put('/api/pages/imprint', { ...page, inFooter: true, published: false });
  await put('/api/admin/settings/consent', { text: 'Start at once.' });
  expect(await pages()).toEqual({ footer: links, checkout: links, consent: 'Start at once.' });

  const video = await testing.createGoods(site);
  expect((await testing.pay(site, fan, video)).json().details.fields).toHaveProperty('consent');
  const { _id } = (await testing.pay(site, fan, { ...video, consent: true })).json().data;
  await put('/api/admin/settings/consent', { text: '' });
  await call(admin, 'DELETE', '/api/pages/withdrawal');
  expect(await pages()).toBeUndefined();
  expect(await rowsOf(db, sql`select consent from orders where id = ${_id}`)).toEqual([
    { consent: { text: 'Start at once.', pages: links, at: expect.any(String) } },
  ]);
});
