import { parse } from 'csv-parse/sync';
import { eq } from 'drizzle-orm';
import { items } from '../../catalogue/items';
import { planStatus, subscriptions } from '../../catalogue/subscriptions';
import { chatEntries } from '../../live/chat/tables';
import { doctor } from '../../app/doctor';
import { seedDemo } from '../../demo/demo';
import { readConfig } from '../../platform/platform';
import {
  createBuyer,
  createGoods,
  createTestHost,
  createTestUser,
  giveTokens,
  mailTo,
  pay,
  showBody,
  startTestSite,
} from '../../testing';
import { invoices } from '../invoices/tables';
import { auditLedger, countTokenHolders } from '../ledger';
import { issueCode } from '../redeem';
import { taxRates } from '../tax/tables';
import { settleMoney } from '.';

let site;
function siteWith(env) {
  beforeAll(async () => {
    site = await startTestSite({ DEMO_CLIPS: 'few', PATH: '', ...env });
  });
  afterAll(() => site.close());
}

const read = async (url, as) => (await site.call('GET', url, { as })).json();
const payCard = (as, order) =>
  site.call('POST', `/api/dev/sandbox/${order._id}`, { as, body: { answer: 'pay' } });
async function buyByCard(as, goods) {
  const order = (await pay(site, as, { ...goods, method: 'card' })).json().data;
  await payCard(as, order);
  return (await read(`/api/orders/${order._id}`, as)).data;
}
const startAgain = (changes) =>
  settleMoney({ ...site.platform, config: { ...site.platform.config, ...changes } });

test('the settings name what is wrong with them', () => {
  expect(readConfig({})).toMatchObject({ currency: 'USD', tokens: true });
  expect(readConfig({ SITE_CURRENCY: ' eur', TOKENS: 'off' })).toMatchObject({
    currency: 'EUR',
    tokens: false,
  });
  expect(() => readConfig({ SITE_CURRENCY: 'EURO' })).toThrow('SITE_CURRENCY must be');
  expect(() => readConfig({ TOKENS: 'no' })).toThrow('TOKENS');
});

describe('a site in yen', () => {
  siteWith({ SITE_CURRENCY: 'JPY' });

  test('may change its currency until a card has paid', async () => {
    await startAgain({ currency: 'EUR' });
    await startAgain({});
    const buyer = await createTestUser(site);
    const order = await buyByCard(buyer, await createGoods(site, { priceCents: 1500 }));
    expect(order).toMatchObject({ status: 'paid', charge: { method: 'card', cents: 1500 } });
    await expect(startAgain({ currency: 'USD' })).rejects.toThrow('Set SITE_CURRENCY=JPY.');
    await startAgain({});
    const csv = await site.call('GET', '/api/transactions/export', { as: buyer });
    expect(csv.body).toContain(',-1500,JPY');
  });

  test('prices its token in yen, and keeps tokens while anyone holds one', async () => {
    expect((await read('/api/buytoken/price')).price).toBe(7.5);
    const buyer = await createBuyer(site, 200);
    await expect(startAgain({ tokens: false })).rejects.toThrow('TOKENS cannot be off: a balance');
    const paid = await pay(site, buyer, await createGoods(site, { priceCents: 1500 }));
    expect(paid.json().data.charge.tokenUnits).toBe(String(200n * 10n ** 18n));
    await startAgain({ tokens: false });
    await startAgain({});
  });

  test('keeps tokens while a card is paying for some', async () => {
    const as = await createTestUser(site);
    await giveTokens(site, 'float', 1000);
    const order = (await pay(site, as, { cents: 750, method: 'card' }, '/api/buytoken')).json()
      .data;
    await expect(startAgain({ tokens: false })).rejects.toThrow('TOKENS cannot be off: a balance');
    await site.call('POST', `/api/orders/${order._id}/cancel`, { as });
    await startAgain({ tokens: false });
    await startAgain({});
  });

  test('invoices and exports whole yen, with 10 % inside and half refunded', async () => {
    const { db } = site.platform;
    const [admin, artist] = [
      await createTestUser(site, { role: 'admin' }),
      await createTestUser(site),
    ];
    await db.insert(taxRates).values({ country: 'JP', digitalPpm: 100_000, physicalPpm: 0 });
    const goods = await createGoods(site, { priceCents: 1500, ownerId: artist.id });
    const { _id } = await buyByCard(await createTestUser(site), { ...goods, country: 'JP' });
    await db.delete(taxRates);
    await pay(site, admin, { units: '750' }, `/api/admin/orders/${_id}/refund-part`, 'half');
    const issued = await db.select().from(invoices).where(eq(invoices.orderId, _id));
    expect(Object.fromEntries(issued.map(({ kind, sheet }) => [kind, sheet.rows]))).toEqual({
      invoice: [['A video', '1', '¥1,364', '10%', '¥136', '¥1,500']],
      creditNote: [['A video', '–', '-¥682', '10%', '-¥68', '-¥750']],
    });
    const url = '/api/admin/accounting.csv?from=2000-01-01&to=2999-12-31';
    const rows = parse((await site.call('GET', url, { as: admin })).body, {
      bom: true,
      columns: true,
    });
    expect(rows.filter(({ order }) => order === _id)).toMatchObject([
      { asset: 'JPY', gross: '1500', tax: '136', operator_share: '272', payee_share: '1092' },
      { asset: 'JPY', gross: '-750', tax: '-68', operator_share: '-136', payee_share: '-546' },
    ]);
  });

  test('gives visitors their rates against the yen', async () => {
    const currencyOf = async (country) =>
      (await site.call('PUT', '/api/user/changeCountry', { body: { country } })).json().currency;
    expect(await currencyOf('US')).toMatchObject({ id: 'USD', base: 'JPY', value: 1 / 150 });
    expect(await currencyOf('DE')).toMatchObject({ id: 'EUR', base: 'JPY', value: 0.9 / 150 });
    for (const country of ['JP', 'MN'])
      expect(await currencyOf(country)).toMatchObject({ id: 'JPY', value: 1 });
  });

  test('can be the demo', async () => {
    await seedDemo(site.platform, site.demoSteps, () => undefined);
    expect(await auditLedger(site.platform.db)).toEqual([]);
  });
});

describe('a cards-only site in euros', () => {
  siteWith({ SITE_CURRENCY: 'EUR', TOKENS: 'off', TOKEN_PRICE_USD: '1' });

  test('can be the demo, in which nobody has a token and everything has a price', async () => {
    const { db } = site.platform;
    await seedDemo(site.platform, site.demoSteps, () => undefined);
    expect([await auditLedger(db), await countTokenHolders(db)]).toEqual([[], 0]);
    const sold = await db.select().from(items).where(eq(items.access, 'paid'));
    expect(sold.filter(({ priceCents }) => !(priceCents >= 50))).toEqual([]);
  });

  test('says so, and has no chain, token call or word of them', async () => {
    expect((await read('/api/site')).data).toMatchObject({
      currency: 'EUR',
      tokens: false,
      payments: { cards: true, topUpMethods: [] },
    });
    expect(site.chain.settings.source).toBe('none');
    const { paths } = await read('/api/openapi.json');
    expect(Object.keys(paths).filter((path) => /buytoken|wallet|faucet/.test(path))).toEqual([]);
    const words = site.modules.flatMap(({ notices = [] }) => notices);
    for (const slug of ['terms', 'privacy', 'personaldata'])
      words.push((await read(`/api/pages/${slug}`)).data.body);
    await doctor(site.platform.config, (line) => words.push(line));
    expect(words.join('\n')).not.toMatch(/token|wallet|chain|GLOW|BNB|float/i);
  });

  test('takes no payment, price or code in tokens', async () => {
    const [host, goods] = [await createTestHost(site), await createGoods(site)];
    const refusals = [
      await pay(site, host, goods),
      await site.call('POST', '/event/create', {
        as: host,
        body: showBody({ payPerView: true, priceIn: 'coins', coins: '5' }),
      }),
    ];
    for (const { body } of refusals) expect(body).toContain('This site takes only cards');
    const code = { reward: { kind: 'tokens', coins: 5 }, maxUses: null, expiresAt: null };
    await expect(site.platform.db.transaction((tx) => issueCode(tx, code))).rejects.toThrow(
      'A code gives a plan or an item.',
    );
  });

  test('cancels a plan that renewed from a balance, says so once, and leaves its paid time', async () => {
    const { db, now } = site.platform;
    const accessEnds = new Date(+now() + 10 * 86_400_000);
    const members = { tokens: await createTestUser(site), card: await createTestUser(site) };
    for (const [renewsBy, { id: userId }] of Object.entries(members))
      await db.insert(subscriptions).values({ userId, period: 'Month', accessEnds, renewsBy });
    const { work } = site.modules.find(({ name }) => name === 'denomination');
    await Promise.all([work(), work()]);
    expect(await planStatus(db, members.tokens.id, now())).toMatchObject({
      period: 'Month',
      canceled: true,
      renewsBy: null,
      dateEnd: accessEnds.toISOString(),
    });
    expect(await mailTo(site, members.tokens.email)).toMatchObject([
      { subject: 'Your ONYX plan is cancelled' },
    ]);
    expect((await planStatus(db, members.card.id, now())).renewsBy).toBe('card');
  });

  test('keeps what was priced in tokens off sale', async () => {
    const goods = await createGoods(site, { priceCoins: 70 });
    expect((await read(`/api/videos/${goods.itemId}`)).data).toMatchObject({
      price: null,
      offSale: true,
    });
    const answer = await pay(site, await createTestUser(site), { ...goods, method: 'card' });
    expect([answer.statusCode, answer.body]).toEqual([409, expect.stringContaining('not on sale')]);
  });

  describe('a tip', () => {
    let host, fan, id;
    beforeEach(async () => {
      [host, fan] = [await createTestHost(site), await createTestUser(site)];
      id = (await site.call('POST', '/event/create', { as: host, body: showBody() })).json()._id;
    });
    const tip = (as) =>
      site.call('POST', `/api/rooms/${id}/tips/card`, {
        as,
        body: { id: 'one', cents: 500, text: 'Bravo', returnTo: '/live' },
      });
    const shown = async () =>
      (await site.platform.db.select().from(chatEntries).where(eq(chatEntries.roomId, id)))
        .map(({ happening }) => happening)
        .filter(({ kind }) => kind === 'tip');

    test('reaches the room and the host once its card has paid, and once only', async () => {
      const order = (await tip(fan)).json().data;
      expect((await tip(fan)).json().data._id).toBe(order._id);
      expect(await shown()).toEqual([]);
      await payCard(fan, order);
      await payCard(fan, order);
      expect(await shown()).toEqual([{ kind: 'tip', amount: '€5.00', cents: 500, text: 'Bravo' }]);
      expect((await read('/api/user/remainder', host)).data.cents).toBe('500');
      expect((await tip(host)).statusCode).toBe(409);
    });

    test('loses its words if its giver is banned while paying', async () => {
      const order = (await tip(fan)).json().data;
      await site.call('POST', `/api/rooms/${id}/moderation`, {
        as: host,
        body: { action: 'ban', userId: fan.id },
      });
      await payCard(fan, order);
      expect(await shown()).toMatchObject([{ cents: 500, text: '' }]);
      expect((await tip(fan)).statusCode).toBe(403);
    });
  });
});
