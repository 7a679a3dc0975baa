/**
 * What a `format…` function gives is in the language in use, and only for reading. `exactUnits` is for programs.
 * `cents` are minor units of the site's currency, and a `usd` price is in whole units of it.
 */
import { DOLLAR, minorDigits, minorPerUnit, siteCurrency } from './currency';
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

/** Market prices are worked with as integers of this many decimals. */
const PRICE_DECIMALS = 12;

const pow10 = (exponent: number): bigint => 10n ** BigInt(exponent);

const scaledPrice = (usd: number): bigint => BigInt(usd.toFixed(PRICE_DECIMALS).replace('.', ''));

const asMoney = (currency = siteCurrency()) => ({ style: 'currency', currency }) as const;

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

/** What an amount is worth at a market price, with `places` places, rounded down. */
export function formatUsdValue(
  units: bigint | string,
  decimals: number,
  usd: number,
  places: number,
): string {
  return formatExactly(BigInt(units) * scaledPrice(usd), decimals + PRICE_DECIMALS, places);
}

/** As `formatUsdValue`, with the currency's sign. */
export function formatWorth(
  units: bigint | string,
  decimals: number,
  usd: number,
  places: number,
): string {
  const worth = BigInt(units) * scaledPrice(usd);
  return formatExactly(worth, decimals + PRICE_DECIMALS, places, asMoney());
}

/** What an amount is worth at a market price in cents, rounded down. */
export function centsWorth(units: bigint | string, decimals: number, usd: number): number {
  return Number(
    (BigInt(units) * scaledPrice(usd)) / pow10(decimals + PRICE_DECIMALS - minorDigits()),
  );
}

/** The token base units that cover a price in cents, rounded up. */
export function tokenUnitsForCents(cents: number, tokenUsd: number): bigint {
  const price = scaledPrice(tokenUsd);
  if (price <= 0n) throw new RangeError('The token price must be above zero.');
  return (
    (BigInt(cents) * pow10(TOKEN_DECIMALS + PRICE_DECIMALS - minorDigits()) + price - 1n) / price
  );
}

/** What token base units are worth in cents, rounded up. */
export function centsForTokenUnits(units: bigint, tokenUsd: number): number {
  const cent = pow10(TOKEN_DECIMALS + PRICE_DECIMALS - minorDigits());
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

type Rate = Pick<Currency, 'id' | 'value' | 'base'>;

/** Whether the rate leads from the site's currency to another. */
export const converts = (rate?: Rate): rate is Rate =>
  rate !== undefined && rate.id !== siteCurrency() && (rate.base ?? DOLLAR) === siteCurrency();

/** An amount in the site's currency, or at the given currency's rate. To show a converted one, use `formatApproximate`. */
export function formatCents(cents: number, currency?: Rate): string {
  const amount = cents / minorPerUnit();
  return converts(currency)
    ? formatMoney(amount * currency.value, asMoney(currency.id))
    : formatDollars(amount, minorDigits());
}

/** `≈ €13.80`, to stand beside the real price. Null where the viewer's currency is the site's. */
export const formatApproximate = (cents: number, currency?: Rate): string | null =>
  converts(currency) ? `≈\u00a0${formatCents(cents, currency)}` : null;

/** Whole units of the site's currency: round sums such as `$25`, or a market price to `places` places. */
export function formatDollars(dollars: number, places = 0): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return formatMoney(dollars, { ...asMoney(), ...digits });
}

/** The site's currency's sign for a field, such as `€`: the shortest that the language in use has. */
export const currencySign = (): string =>
  (
    numberFormat({ ...asMoney(), currencyDisplay: 'narrowSymbol' })
      .formatToParts(0)
      .find(({ type }) => type === 'currency')?.value ?? siteCurrency()
  ).replace(/^[A-Z]+(?=[$£¥])/, '');

/** Minor units as a plain decimal with all of the currency's places, `15.00` or `1500`, whatever the language. */
export const plainCents = (cents: number): string =>
  (cents / minorPerUnit()).toFixed(minorDigits());

/** What stands before the decimals in the language in use. */
export const decimalMark = (): '.' | ',' => (numberFormat().format(0.5).includes(',') ? ',' : '.');
