import type { PriceValues } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { createExchangeRates } from '../../accounts/countries';
import { refuse } from '../../platform/http';
import { cached, fetchJson } from '../../platform/outside';
import { readSettings, setting, type Environment, type Platform } from '../../platform/platform';

export type PricedAsset = 'token' | 'bnb';

export interface Price {
  /** In whole units of the site's currency. */
  usd: number;
  change24hPercent: number;
  /** Since the market last set it. A fixed price is always 0 old. */
  ageMs: number;
  source: 'demo' | 'operator' | 'coingecko';
}

/** Both may call the price source, so use them outside any transaction. */
export interface PriceSource {
  /** The last known price, however old, for display. A 503 if there has never been one. */
  latest(asset: PricedAsset): Promise<Price>;
  /** A price to charge by. A 503 when it is older than `QUOTE_MAX_AGE_MS`. */
  forQuote(asset: PricedAsset): Promise<Price>;
  /** For the start-up banner. */
  notices: string[];
}

export interface AdjustablePrices extends PriceSource {
  /** Replaces, or with `default` restores, what the environment says of the token. */
  chooseTokenSource(choice: PriceValues): void;
}

/** Keeps a month's calls under the 10,000 of CoinGecko's free plan. */
const MARKET_CACHE_MS = 5 * 60 * 1000;
const QUOTE_MAX_AGE_MS = 20 * 60 * 1000;
/** The central bank is silent over weekends and holidays, but its last rate can still be fetched. */
const RATE_MAX_AGE_MS = 4 * 24 * 60 * 60 * 1000;

const BNB_ID = 'binancecoin';
/** Each kind of key is refused at the other's address. */
const PLANS = {
  free: { url: 'https://api.coingecko.com', header: 'x-cg-demo-api-key' },
  paid: { url: 'https://pro-api.coingecko.com', header: 'x-cg-pro-api-key' },
};
const DEMO_PRICES = {
  token: { usd: 0.05, change24hPercent: 2.4 },
  bnb: { usd: 600, change24hPercent: 0 },
};

type Market = Record<string, { usd: number; change24hPercent: number; updatedAtMs: number }>;
type Listed = { usd?: unknown; usd_24h_change?: unknown; last_updated_at?: unknown } | undefined;

const dollars = setting
  .text()
  .matches(/^(?=.*[1-9])\d{1,9}(\.\d{1,12})?$/, '${path} must be a dollar price such as 0.05');

type Needs = Pick<Platform, 'config' | 'db' | 'log' | 'now'>;

const unknown = (): Error =>
  refuse.because('stalePrice', t('The price is not known right now. Try again later.'));
const outOfDate = (): Error =>
  refuse.because(
    'stalePrice',
    t('The price is out of date, so nothing can be quoted. Try again later.'),
  );

/** In US dollars, as settings and the market give them. */
function pricesFrom(platform: Needs, env: Environment): PriceSource {
  const { config, log, now } = platform;
  const given = readSettings(env, {
    TOKEN_PRICE_USD: dollars,
    BNB_PRICE_USD: dollars,
    TOKEN_COINGECKO_ID: setting.text(),
    COINGECKO_URL: setting.address('https', 'http'),
    COINGECKO_KEY: setting.text(),
    COINGECKO_PRO_KEY: setting.text(),
  });
  const isPaid = given.COINGECKO_PRO_KEY || given.COINGECKO_URL?.startsWith(PLANS.paid.url);
  const plan = isPaid ? PLANS.paid : PLANS.free;
  const key = given.COINGECKO_PRO_KEY || given.COINGECKO_KEY;
  const usesMarket =
    config.mode === 'production' || given.COINGECKO_URL || given.TOKEN_COINGECKO_ID;
  const fixed = { token: given.TOKEN_PRICE_USD, bnb: given.BNB_PRICE_USD };
  const listedAs = { token: given.TOKEN_COINGECKO_ID, bnb: usesMarket ? BNB_ID : undefined };
  const ids = [listedAs.token, listedAs.bnb].filter((id) => id !== undefined);

  /** An id that the answer lacks keeps its last price, which ages, and stops no other. */
  async function load(last: Market | undefined): Promise<Market> {
    const query = new URLSearchParams({
      ids: ids.join(','),
      vs_currencies: 'usd',
      include_24hr_change: 'true',
      include_last_updated_at: 'true',
    });
    const answer = (await fetchJson(
      `${given.COINGECKO_URL ?? plan.url}/api/v3/simple/price?${query}`,
      key ? { [plan.header]: key } : {},
    )) as Record<string, Listed>;
    const market: Market = { ...last };
    for (const id of ids) {
      const { usd, usd_24h_change: change, last_updated_at: updatedAtS } = answer[id] ?? {};
      if (typeof usd !== 'number' || usd <= 0) {
        log.warn({ id }, 'CoinGecko has no price for this id');
        continue;
      }
      const updatedAtMs = Number(updatedAtS) * 1000 || now().getTime();
      market[id] = { usd, change24hPercent: Number(change) || 0, updatedAtMs };
    }
    return market;
  }
  const readMarket = cached(platform, { name: `prices ${ids}`, maxAgeMs: MARKET_CACHE_MS, load });

  async function latest(asset: PricedAsset): Promise<Price> {
    const id = listedAs[asset];
    if (fixed[asset]) {
      return { usd: Number(fixed[asset]), change24hPercent: 0, ageMs: 0, source: 'operator' };
    }
    if (!id && config.mode === 'demo') return { ...DEMO_PRICES[asset], ageMs: 0, source: 'demo' };
    const listed = id && (await readMarket())?.value[id];
    if (!listed) throw unknown();
    const { updatedAtMs, ...price } = listed;
    return { ...price, ageMs: Math.max(0, now().getTime() - updatedAtMs), source: 'coingecko' };
  }

  const unpriced = config.mode === 'production' && !fixed.token && !listedAs.token;
  return {
    latest,
    async forQuote(asset) {
      const price = await latest(asset);
      if (price.ageMs <= QUOTE_MAX_AGE_MS) return price;
      throw outOfDate();
    },
    notices: unpriced ? ['The token has no price: set TOKEN_PRICE_USD or TOKEN_COINGECKO_ID.'] : [],
  };
}

export function createPrices(platform: Needs): AdjustablePrices {
  const { env, tokens } = platform.config;
  const exchange = createExchangeRates(platform);
  let prices = pricesFrom(platform, env);

  async function converted(use: 'latest' | 'forQuote', asset: PricedAsset): Promise<Price> {
    if (!tokens) throw refuse.conflict(t('This site takes only cards.'));
    const price = await prices[use](asset);
    const rate = await exchange.ofSite();
    if (!rate) throw unknown();
    const rateAgeMs = platform.now().getTime() - rate.fetchedAt.getTime();
    if (use === 'forQuote' && rateAgeMs > RATE_MAX_AGE_MS) throw outOfDate();
    return { ...price, usd: price.usd * rate.value };
  }

  return {
    latest: (asset) => converted('latest', asset),
    forQuote: (asset) => converted('forQuote', asset),
    notices: tokens ? prices.notices : [],
    chooseTokenSource({ source, usd, coingeckoId }) {
      const chosen = {
        TOKEN_PRICE_USD: source === 'fixed' ? usd : undefined,
        TOKEN_COINGECKO_ID: source === 'coingecko' ? coingeckoId : undefined,
      };
      prices = pricesFrom(platform, source === 'default' ? env : { ...env, ...chosen });
    },
  };
}
