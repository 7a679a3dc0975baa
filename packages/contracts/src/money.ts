/** What a `format…` function gives is in the language in use, and only for reading. `exactUnits` is for programs. */
import { numberFormat } from './formats';
import { voice } from './i18n';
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

const DOLLARS = { style: 'currency', currency: 'USD' } as const;

/** Without the mark, a right-to-left line turns `US$` into `$US`. */
const partText = ({ type, value }: Intl.NumberFormatPart): string =>
  type === 'currency' && voice().direction === 'rtl' && /^[A-Z]+[^A-Z]$/.test(value)
    ? `${value}\u200e`
    : value;

/** `Intl` lays out the whole part, and the fraction's digits are put in after, so no float is involved. */
function formatExactly(
  units: bigint | string,
  decimals: number,
  places: number,
  options?: Intl.NumberFormatOptions,
): string {
  const shown = (BigInt(units) * pow10(places)) / pow10(decimals);
  const whole = shown / pow10(places);
  const fraction = String((shown < 0n ? -shown : shown) % pow10(places)).padStart(places, '0');
  const digits = places > 0 ? 1 : 0;
  return numberFormat({ ...options, minimumFractionDigits: digits, maximumFractionDigits: digits })
    .formatToParts(shown < 0n && whole === 0n ? -0 : whole)
    .map((part) => (part.type === 'fraction' ? fraction : partText(part)))
    .join('');
}

/** Base units as a grouped decimal with exactly `places` places, rounded towards zero. */
export function formatUnits(units: bigint | string, decimals: number, places: number): string {
  return formatExactly(units, decimals, places);
}

/** Base units with every digit that matters. */
export function formatAllUnits(
  units: bigint | string,
  decimals: number,
  options?: { useGrouping: false },
): string {
  const places = exactUnits(units, decimals).split('.')[1]?.length ?? 0;
  return formatExactly(units, decimals, places, options);
}

/** What an amount is worth at a dollar price, with `places` places, rounded down. */
export function formatUsdValue(
  units: bigint | string,
  decimals: number,
  usd: number,
  places: number,
): string {
  return formatExactly(BigInt(units) * scaledPrice(usd), decimals + PRICE_DECIMALS, places);
}

/** As `formatUsdValue`, with the dollar's sign. */
export function formatWorth(
  units: bigint | string,
  decimals: number,
  usd: number,
  places: number,
): string {
  const worth = BigInt(units) * scaledPrice(usd);
  return formatExactly(worth, decimals + PRICE_DECIMALS, places, DOLLARS);
}

/** What an amount is worth at a dollar price in cents, rounded down. */
export function centsWorth(units: bigint | string, decimals: number, usd: number): number {
  return Number((BigInt(units) * scaledPrice(usd)) / pow10(decimals + PRICE_DECIMALS - 2));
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

/** Base units as a plain decimal with every digit that matters, such as `-12.5`, whatever the language. */
export function exactUnits(units: bigint | string, decimals: number): string {
  const amount = BigInt(units);
  const size = amount < 0n ? -amount : amount;
  const fraction = String(size % pow10(decimals))
    .padStart(decimals, '0')
    .replace(/0+$/, '');
  return `${amount < 0n ? '-' : ''}${size / pow10(decimals)}${fraction && `.${fraction}`}`;
}

const formatMoney = (amount: number, options: Intl.NumberFormatOptions): string =>
  numberFormat(options).formatToParts(amount).map(partText).join('');

/** A price in US cents, in dollars or at the given currency's rate. */
export function formatCents(cents: number, currency?: Pick<Currency, 'id' | 'value'>): string {
  const amount = (cents / 100) * (currency?.value ?? 1);
  return formatMoney(amount, { style: 'currency', currency: currency?.id ?? 'USD' });
}

/** Round sums such as `$25`, or a market price to `places` places. */
export function formatDollars(dollars: number, places = 0): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return formatMoney(dollars, { ...DOLLARS, ...digits });
}

/** What stands before the decimals in the language in use. */
export const decimalMark = (): '.' | ',' => (numberFormat().format(0.5).includes(',') ? ',' : '.');
