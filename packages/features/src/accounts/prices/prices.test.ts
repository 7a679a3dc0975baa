import { answer, createFakeBrowser, startTab } from '../../testing';
import { pricesFeature, pricesWanted } from './prices';

const PRICE = 'GET /api/buytoken/price';
const KEY = 'houselights.priceData';
const known = { tokenUsd: 0.05, bnbUsd: 600, change24hPercent: 0 };

let browser;
const open = () => startTab([pricesFeature], { browser });
beforeEach(() => {
  browser = createFakeBrowser();
  browser.server.on(PRICE, { price: 0.05, priceChange24h: 0 });
  browser.server.on('GET /api/buytoken/bnb-price', { bnbPrice: 600 });
});

test('prices are stored, and fetched again only once older than 20 minutes', async () => {
  const tab = await open();
  expect(JSON.parse(browser.localArea.getItem(KEY))).toEqual({
    GLOW_PRICE: 0.05,
    BNB_PRICE: 600,
    PRICE_CHANGE_24H: 0,
    LAST_UPDATED: Date.now(),
  });
  await tab.advance(20 * 60_000);
  expect((await open()).state(pricesFeature)).toEqual(known);
  expect(browser.server.calls(PRICE)).toHaveLength(1);
  await tab.advance(1);
  await tab.send(pricesWanted());
  expect(browser.server.calls(PRICE)).toHaveLength(2);
});

test('a failure keeps the old prices and shows nothing', async () => {
  const tab = await open();
  browser.server.on(PRICE, answer(500));
  await tab.advance(21 * 60_000);
  await tab.send(pricesWanted());
  expect([tab.state(pricesFeature), tab.toasts()]).toEqual([known, []]);
});

test('the token keeps its price while BNB has none, and BNB is asked for again', async () => {
  browser.server.on('GET /api/buytoken/bnb-price', answer(503));
  const tab = await open();
  expect([tab.state(pricesFeature), tab.toasts()]).toEqual([{ ...known, bnbUsd: null }, []]);
  browser.server.on('GET /api/buytoken/bnb-price', { bnbPrice: 600 });
  await tab.send(pricesWanted());
  expect(tab.state(pricesFeature)).toEqual(known);
});

test('a new token price stands beside the last one of BNB', async () => {
  const tab = await open();
  browser.server.on(PRICE, { price: 0.06, priceChange24h: 0 });
  browser.server.on('GET /api/buytoken/bnb-price', answer(503));
  await tab.advance(21 * 60_000);
  await tab.send(pricesWanted());
  expect(tab.state(pricesFeature)).toEqual({ ...known, tokenUsd: 0.06 });
});

test.each(['{', 'null', '{"OTHER_PRICE":1,"BNB_PRICE":1,"PRICE_CHANGE_24H":1}'])(
  'stored %s counts as missing',
  async (text) => {
    browser.localArea.setItem(KEY, text);
    expect((await open()).state(pricesFeature)).toEqual(known);
  },
);
