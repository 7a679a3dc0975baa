import type { Currency } from './prices';

/** Base units in one token or one BNB, as a power of ten. */
export const TOKEN_DECIMALS = 18;
export const BNB_DECIMALS = 18;

/** Decimal places that the wallet shows. */
export const SHOWN_DECIMALS = {
  tokenBalance: 2,
  tokenValue: 4,
  bnbBalance: 9,
  bnbValue: 2,
  change: 2,
} as const;

/** Dollar prices are worked with as integers of this many decimals. */
const PRICE_DECIMALS = 12;

const pow10 = (exponent: number): bigint => 10n ** BigInt(exponent);

const scaledPrice = (usd: number): bigint => BigInt(usd.toFixed(PRICE_DECIMALS).replace('.', ''));

/** Base units as a decimal with exactly `places` places, rounded towards zero and grouped by commas. */
export function formatUnits(units: bigint | string, decimals: number, places: number): string {
  const shown = (BigInt(units) * pow10(places)) / pow10(decimals);
  const size = shown < 0n ? -shown : shown;
  const whole = (size / pow10(places)).toLocaleString('en-US');
  const fraction = places > 0 ? `.${String(size % pow10(places)).padStart(places, '0')}` : '';
  return `${shown < 0n ? '-' : ''}${whole}${fraction}`;
}

/** What an amount is worth at a dollar price, with `places` places, rounded down. */
export function formatUsdValue(
  units: bigint | string,
  decimals: number,
  usd: number,
  places: number,
): string {
  return formatUnits(BigInt(units) * scaledPrice(usd), decimals + PRICE_DECIMALS, places);
}

/** The token base units that cover a price in cents, rounded up. */
export function tokenUnitsForCents(cents: number, tokenUsd: number): bigint {
  const price = scaledPrice(tokenUsd);
  if (price <= 0n) throw new RangeError('The token price must be above zero.');
  return (BigInt(cents) * pow10(TOKEN_DECIMALS + PRICE_DECIMALS - 2) + price - 1n) / price;
}

/** What token base units are worth in cents, rounded up. */
export function centsForTokenUnits(units: bigint, tokenUsd: number): number {
  const cent = pow10(TOKEN_DECIMALS + PRICE_DECIMALS - 2);
  return Number((units * scaledPrice(tokenUsd) + cent - 1n) / cent);
}

/** The base units in a whole number of tokens. */
export function wholeTokens(coins: number): bigint {
  return BigInt(coins) * pow10(TOKEN_DECIMALS);
}

/** Base units as a plain decimal with every digit that matters, such as `-12.5`. */
export function exactUnits(units: bigint | string, decimals: number): string {
  return formatUnits(units, decimals, decimals)
    .replaceAll(',', '')
    .replace(/\.?0+$/, '');
}

/** Making a formatter takes far longer than using one, and every tile has a price. */
const currencyFormats = new Map<string, Intl.NumberFormat>();

/** A price in US cents, in dollars or at the given currency's rate. */
export function formatCents(cents: number, currency?: Pick<Currency, 'id' | 'value'>): string {
  const id = currency?.id ?? 'USD';
  const format =
    currencyFormats.get(id) ?? new Intl.NumberFormat('en-US', { style: 'currency', currency: id });
  currencyFormats.set(id, format);
  return format.format((cents / 100) * (currency?.value ?? 1));
}
