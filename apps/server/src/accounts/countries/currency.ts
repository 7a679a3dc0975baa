import { DEFAULT_CURRENCY, type Currency } from '@houselights/contracts/prices';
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

function describe(id: string, value: number, fetchedAt: Date): Currency {
  const parts = new Intl.NumberFormat('en-US', { style: 'currency', currency: id }).formatToParts(
    1,
  );
  return {
    id,
    value,
    symbol: parts.find(({ type }) => type === 'currency')?.value ?? id,
    name: new Intl.DisplayNames('en', { type: 'currency' }).of(id) ?? id,
    lastSync: fetchedAt.getTime(),
  };
}

/** A country's own currency, or the dollar where no rate is known. */
export function createCurrencyOf(
  platform: Pick<Platform, 'config' | 'db' | 'log' | 'now'>,
): (countryCode: string) => Promise<Currency> {
  const { config, now } = platform;
  const { FRANKFURTER_URL } = readSettings(config.env, {
    FRANKFURTER_URL: setting.address('https', 'http'),
  });
  const url = FRANKFURTER_URL ?? (config.mode === 'production' && 'https://api.frankfurter.dev');
  const readRates = url
    ? cached(platform, { name: 'rates', maxAgeMs: RATES_MAX_AGE_MS, load: () => fetchRates(url) })
    : async (): Promise<Fetched<Rates>> => ({ value: DEMO_RATES, fetchedAt: now() });

  return async (countryCode) => {
    const ids = currenciesOf(countryCode);
    const rates = ids[0] === DEFAULT_CURRENCY.id ? undefined : await readRates();
    // With no `lastSync`, so that it is not kept as this country's currency.
    if (rates === null) return DEFAULT_CURRENCY;
    for (const id of ids) {
      const value = rates?.value[id];
      if (value) return describe(id, value, rates.fetchedAt);
    }
    return { ...DEFAULT_CURRENCY, lastSync: now().getTime() };
  };
}
