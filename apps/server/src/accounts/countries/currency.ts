import { roundSum } from '@houselights/contracts/charges';
import { DOLLAR, minorPerUnit } from '@houselights/contracts/currency';
import type { Currency } from '@houselights/contracts/prices';
import { cached, fetchJson, type Fetched } from '../../platform/outside';
import { readSettings, setting, type Platform } from '../../platform/platform';
import { currenciesOf } from './list';

type Rates = Record<string, number>;

/** The central bank publishes once each working day. */
const RATES_MAX_AGE_MS = 6 * 60 * 60 * 1000;

/** Invented round figures, so that the demo needs no network. */
const DEMO_RATES: Rates = {
  AUD: 1.5,
  BRL: 5.5,
  CAD: 1.4,
  CHF: 0.85,
  CNY: 7,
  EUR: 0.9,
  GBP: 0.8,
  INR: 85,
  JPY: 150,
  KRW: 1400,
  MXN: 19,
  SEK: 10,
  ZAR: 18,
};

async function fetchRates(baseUrl: string): Promise<Rates> {
  const { rates } = (await fetchJson(`${baseUrl}/v1/latest?base=USD`)) as { rates?: object };
  const usable = Object.entries(rates ?? {}).filter(
    ([, rate]) => Number.isFinite(rate) && rate > 0,
  );
  if (usable.length === 0) throw new Error('The answer holds no exchange rate.');
  return Object.fromEntries(usable);
}

type Needs = Pick<Platform, 'config' | 'db' | 'log' | 'now'>;

export interface ExchangeRates {
  /** Units of each currency for one US dollar. Null while none has ever been fetched. */
  all(): Promise<Fetched<Rates> | null>;
  /** Units of the site's currency for one US dollar, or null if that is not known. */
  ofSite(): Promise<Fetched<number> | null>;
}

/** Both may call the rates' source, so use them outside any transaction. */
export function createExchangeRates(platform: Needs): ExchangeRates {
  const { config, now } = platform;
  const { currency } = config;
  const { FRANKFURTER_URL, USD_RATE } = readSettings(config.env, {
    FRANKFURTER_URL: setting.address('https', 'http'),
    USD_RATE: setting
      .text()
      .matches(
        /^(?=.*[1-9])\d{1,9}(\.\d{1,12})?$/,
        '${path} must be what one US dollar is worth in SITE_CURRENCY, such as 0.92',
      ),
  });
  const url = FRANKFURTER_URL ?? (config.mode === 'production' && 'https://api.frankfurter.dev');
  const invented = { [currency]: roundSum(100, currency) / minorPerUnit(currency), ...DEMO_RATES };
  const all = url
    ? cached(platform, { name: 'rates', maxAgeMs: RATES_MAX_AGE_MS, load: () => fetchRates(url) })
    : async (): Promise<Fetched<Rates>> => ({ value: invented, fetchedAt: now() });
  return {
    all,
    async ofSite() {
      const fixed = currency === DOLLAR ? 1 : Number(USD_RATE);
      if (fixed) return { value: fixed, fetchedAt: now() };
      const rates = await all();
      const value = rates?.value[currency];
      return rates && value ? { value, fetchedAt: rates.fetchedAt } : null;
    },
  };
}

/** A country's own currency against the site's, or the site's where no rate is known. */
export function createCurrencyOf(platform: Needs): (countryCode: string) => Promise<Currency> {
  const { config, now } = platform;
  const base = config.currency;
  const exchange = createExchangeRates(platform);

  function describe(id: string, value: number, fetchedAt: Date | null): Currency {
    const format = new Intl.NumberFormat('en-US', { style: 'currency', currency: id });
    return {
      id,
      value,
      ...(base !== DOLLAR && { base }),
      symbol: format.formatToParts(1).find(({ type }) => type === 'currency')?.value ?? id,
      name: new Intl.DisplayNames('en', { type: 'currency' }).of(id) ?? id,
      lastSync: fetchedAt && fetchedAt.getTime(),
    };
  }

  return async (countryCode) => {
    const ids = currenciesOf(countryCode);
    if (ids[0] === base) return describe(base, 1, now());
    const rates = await exchange.all();
    // With no `lastSync`, so that it is not kept as this country's currency.
    if (!rates) return describe(base, 1, null);
    const ofSite = await exchange.ofSite();
    for (const id of ids) {
      const perDollar = id === DOLLAR ? 1 : rates.value[id];
      if (id === base) break;
      if (perDollar && ofSite) return describe(id, perDollar / ofSite.value, rates.fetchedAt);
    }
    return describe(base, 1, now());
  };
}
