import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { startTestSite } from '../../testing';
import { createPrices } from '.';

const MINUTE = 60_000;
const KEYS = {
  'api.coingecko.com': ['x-cg-demo-api-key', 'free'],
  'pro-api.coingecko.com': ['x-cg-pro-api-key', 'paid'],
};

let site;
beforeAll(async () => void (site = await startTestSite()));
afterEach(() => void jest.restoreAllMocks());
afterAll(() => site.close());

/** Answers in CoinGecko's place, and as it does: a key only at its own address, and nothing for an unknown id. */
function pricesWith(env, listed) {
  site.advance(6 * MINUTE);
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
    const [header, key] = KEYS[new URL(String(url)).host];
    return new Headers(init?.headers).get(header) === key
      ? Response.json(listed)
      : Response.json({ status: { error_code: 10010 } }, { status: 400 });
  });
  const config = { ...site.platform.config, mode: 'production', env };
  return createPrices({ ...site.platform, config });
}

test.each([
  [601, { COINGECKO_KEY: 'free' }],
  [602, { COINGECKO_PRO_KEY: 'paid' }],
  [603, { COINGECKO_KEY: 'paid', COINGECKO_URL: 'https://pro-api.coingecko.com' }],
])('a key goes to its own address, in its own header: %d %j', async (usd, env) => {
  expect((await pricesWith(env, { binancecoin: { usd } }).forQuote('bnb')).usd).toBe(usd);
});

test('an id that is not listed, or is no longer, stops only its own price', async () => {
  const listed: Record<string, object> = { binancecoin: { usd: 610 } };
  const prices = pricesWith({ COINGECKO_KEY: 'free', TOKEN_COINGECKO_ID: 'glow' }, listed);
  expect((await prices.forQuote('bnb')).usd).toBe(610);
  await expect(prices.latest('token')).rejects.toThrow('not known');

  listed.glow = { usd: 0.07 };
  site.advance(6 * MINUTE);
  expect((await prices.forQuote('token')).usd).toBe(0.07);

  Object.assign(listed, { glow: {}, binancecoin: { usd: 620 } });
  site.advance(21 * MINUTE);
  expect((await prices.forQuote('bnb')).usd).toBe(620);
  expect((await prices.latest('token')).usd).toBe(0.07);
  await expect(prices.forQuote('token')).rejects.toThrow('out of date');
});
