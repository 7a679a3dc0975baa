import { wholeTokens } from '@houselights/contracts/money';
import * as testing from '../../testing';
import { watchStatements } from '../../testing/crash';
import { balancesOf } from '../ledger';

const { createBuyer, createGoods, createShow, createTestUser, pay } = testing;

let site;
beforeAll(async () => void (site = await testing.startTestSite()));
afterAll(() => site.close());

const tokens = async ({ id }) =>
  Number((await balancesOf(site.platform.db, id)).token / wholeTokens(1));
const made = async (as, key) =>
  (await site.call('POST', '/api/attempts/settle', { as, body: { key } })).json().data.made;
const reasonOf = (answer) => answer.json().details?.reason;

test('a key tells its own user alone that the money moved', async () => {
  const [fan, other] = [await createBuyer(site), await createBuyer(site)];
  await pay(site, fan, await createGoods(site), undefined, 'k');
  expect([await made(fan, 'k'), await made(other, 'k'), await made(fan, 'k')]).toEqual([
    true,
    false,
    true,
  ]);
});

test('a refused payment was not made, and a request that comes after the no moves nothing', async () => {
  const [poor, fan] = [await createBuyer(site, 1), await createBuyer(site)];
  const video = await createGoods(site);
  expect(reasonOf(await pay(site, poor, video, undefined, 'k'))).toBe('lowBalance');
  expect([await made(poor, 'k'), await made(fan, 'k')]).toEqual([false, false]);
  expect(reasonOf(await pay(site, fan, video, undefined, 'k'))).toBe('attemptClosed');
  expect(await tokens(fan)).toBe(1000);
});

test('asked while the payment is under way, the answer is what the balance shows', async () => {
  for (let round = 0; round < 12; round++) {
    const [fan, video] = [await createBuyer(site), await createGoods(site)];
    let statements = 0;
    let asking;
    const stop = watchStatements(site.platform.db, () => {
      if (statements++ === round * 2) asking = made(fan, 'k');
    });
    await pay(site, fan, video, undefined, 'k').finally(stop);
    expect(await (asking ?? made(fan, 'k'))).toBe((await tokens(fan)) === 900);
  }
});

test('a tip that was made is answered again even once its room has closed', async () => {
  const [fan, host] = [await createBuyer(site), await createTestUser(site)];
  const show = await createShow(site, null, host.id);
  await pay(site, fan, show);
  const tip = (coins) =>
    site.call('POST', `/api/rooms/${show.itemId}/tips`, {
      as: fan,
      headers: { 'idempotency-key': 't' },
      body: { coins },
    });
  expect((await tip(5)).statusCode).toBe(204);
  await site.call('POST', `/api/events/${show.itemId}/cancel`, { as: host });
  await site.platform.jobs.drain();
  expect([(await tip(5)).statusCode, reasonOf(await tip(6))]).toEqual([204, 'keyReused']);
  expect([await made(fan, 't'), await tokens(fan)]).toEqual([true, 995]);
});

test('a quote is spent once, however many use it at the same moment', async () => {
  const [fan, artist] = [await createBuyer(site), await createTestUser(site)];
  const gift = {
    recipientId: await testing.createTestItem(site, { kind: 'star', ownerId: artist.id }),
    cents: 500,
  };
  const quote = async () => (await pay(site, fan, gift, '/api/donations/quote')).json().data._id;
  const give = (quoteId) => pay(site, fan, { ...gift, quoteId }, '/api/donations');
  const first = await quote();
  const answers = await Promise.all([first, first, first].map(give));
  expect(answers.map(reasonOf).sort()).toEqual(['quoteExpired', 'quoteExpired', undefined]);
  expect([(await give(await quote())).statusCode, await tokens(fan)]).toEqual([200, 800]);
});
