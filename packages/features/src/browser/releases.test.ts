/** What a release left in a browser must load. See `apps/server/releases/README.md`. */
import { beforeEach, describe, expect, jest, test } from '@jest/globals';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { checkoutFeature } from '../money/checkout/sagas';
import { paymentAsked, visitBegan } from '../money/checkout/slice';
import { currencyFeature } from '../accounts/currency';
import { guardsFeature, selectVerdict, verdictReached } from '../accounts/guards/sagas';
import { navigationFeature } from '../runtime/navigation';
import { chunkFailed } from '../runtime/navigation/slice';
import { pricesFeature } from '../accounts/prices';
import { queryTyped, resultChosen, searchFeature } from '../catalogue/search/sagas';
import { createFakeArea, createFakeBrowser, startTab, testUser, unreachable } from '../testing';
import { uploadsFeature } from '../backstage/uploads/sagas';
import { filesChosen } from '../backstage/uploads/slice';
import { walletFeature } from '../money/wallet/sagas';
import { withdrawalSubmitted } from '../money/wallet/slice';
import { createCookieJar } from '.';

const FOLDER = new URL('../testing/releases/', import.meta.url);
const SETTLE = 'POST /api/attempts/settle';
const [BUY, WITHDRAW] = ['POST /api/purchases', 'POST /api/wallet/withdrawals'];
const USER = { userName: 'Zoë 山田', country: 'DE', preferredCategories: [] };
const EURO = { id: 'EUR', symbol: '€', value: 0.9 };
const sale = { url: '/api/purchases', names: { itemType: 'video', itemId: 'v1' } };
const file = new File(['0123456789'], 'first_take.mp4', { lastModified: 1 });

/** Nothing answers this tab unless told to, so whatever it knows came from storage. */
async function open({ cookie, local, session }, prepare = (_browser) => undefined) {
  const [holder, browser, tabArea] = [{ cookie }, createFakeBrowser(), createFakeArea()];
  browser.jar = createCookieJar(holder, false);
  for (const [key, text] of Object.entries(local)) browser.localArea.setItem(key, text);
  for (const [key, text] of Object.entries(session)) tabArea.setItem(key, text);
  for (const call of ['GET /api/user/me', BUY, WITHDRAW]) browser.server.on(call, unreachable);
  prepare(browser);
  const uploads = [];
  const uploader = (attempt, report) => (uploads.push({ ...attempt, report }), () => undefined);
  browser.server.on(SETTLE, unreachable);
  const tab = await startTab(
    [
      ...[checkoutFeature, currencyFeature, guardsFeature, navigationFeature],
      ...[pricesFeature, searchFeature, uploadsFeature, walletFeature],
    ],
    { browser, tabArea, services: { uploader } },
  );
  return {
    ...tab,
    holder,
    uploads,
    keyOf: (call) => tab.server.calls(call)[0].headers['idempotency-key'],
    upload: () => tab.send(filesChosen({ files: [file], projection: '360' })),
    withdraw: () =>
      tab.send(
        withdrawalSubmitted({ asset: 'token', address: `0x${'a'.repeat(40)}`, amount: '12.5' }),
      ),
    async pay() {
      await tab.send(visitBegan({ quoted: null, returning: null }));
      await tab.send(paymentAsked({ sale, method: 'tokens' }));
      await tab.endModal('success');
    },
  };
}

/** Does everything that leaves something in the browser, and gives what is left. */
async function visit() {
  const tab = await open({ cookie: '', local: {}, session: {} }, ({ server, jar }) => {
    jar.write({ accessToken: 'header.claims.signature', remember: true, refreshedAtMs: 5 });
    server.on('GET /api/user/me', { data: testUser(USER) });
    server.on('GET /api/user/currency', () => ({ currency: { ...EURO, lastSync: Date.now() } }));
    server.on('GET /api/buytoken/price', { price: 0.05, priceChange24h: -1.5 });
    server.on('GET /api/buytoken/bnb-price', { bnbPrice: 600 });
    server.on(`${BUY}/quote`, {
      data: { _id: 'q1', title: 'Blue', cents: 499, tokenUnits: '998', wei: null, startsAt: null },
    });
  });
  await tab.send(queryTyped('blue room'));
  await tab.send(resultChosen({ _id: 'v1', kind: 'video' }));
  await tab.send(verdictReached({ verdict: 'interests', address: '/wanted?x=1' }));
  await tab.send(chunkFailed());
  await tab.upload();
  tab.uploads[0].report({ kind: 'created', url: '/api/uploads/abc' });
  await tab.withdraw();
  await tab.pay();
  return {
    at: new Date().toISOString(),
    cookie: tab.holder.cookie.split(';')[0],
    local: Object.fromEntries(tab.browser.localArea.items),
    session: Object.fromEntries(tab.tabArea.items),
    keysSent: { payment: tab.keyOf(BUY), withdrawal: tab.keyOf(WITHDRAW) },
  };
}

const today = await visit();
if (process.env.FREEZE_RELEASE) {
  const target = new URL(`${process.env.FREEZE_RELEASE}.json`, FOLDER);
  writeFileSync(target, `${JSON.stringify(today, null, 2)}\n`, { flag: 'wx' });
}
const frozen = readdirSync(FOLDER).map((name) => [
  name,
  JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')),
]);

describe.each([...frozen, ['this version', today]])('the browser of %s', (_, stored) => {
  let tab;
  beforeEach(async () => {
    jest.useFakeTimers({ now: new Date(stored.at) });
    tab = await open(stored);
  });

  test('is signed in, and remembered', () => {
    expect(tab.user()).toMatchObject(USER);
    expect(tab.browser.jar.read()).toMatchObject({ remember: true, refreshedAtMs: 5 });
    expect(tab.server.calls('GET /api/user/me')[0].headers.authorization).toBe(
      'Bearer header.claims.signature',
    );
  });

  test('has its currency, prices, searches and way back', () => {
    expect(tab.state(currencyFeature).place).toMatchObject({ country: 'DE', currency: EURO });
    expect(tab.state(pricesFeature)).toMatchObject({ tokenUsd: 0.05, bnbUsd: 600 });
    expect(tab.state(searchFeature).recentSearches).toEqual(['blue room']);
    expect(tab.state(navigationFeature).lastAuthUrl).toBe('/wanted?x=1');
  });

  test('is not asked for its interests again, nor reloaded again', async () => {
    const route = { layout: 'default', middleware: ['preferences'] };
    await tab.send(chunkFailed());
    expect([selectVerdict(tab.store.getState(), route), tab.loaded]).toEqual(['allow', []]);
  });

  test('resumes its upload', async () => {
    await tab.upload();
    expect(tab.uploads).toMatchObject([{ url: '/api/uploads/abc' }]);
  });

  test('asks what became of its unanswered payment and withdrawal', async () => {
    tab.server.on(SETTLE, { data: { made: true } });
    await tab.advance(3000);
    const asked = tab.server.calls(SETTLE).map(({ body }) => body.key);
    expect(new Set(asked)).toEqual(new Set(Object.values(stored.keysSent)));
  });
});
