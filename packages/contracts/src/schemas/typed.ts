/** Reads what people type as they meant it. Nothing here loads yup. */
import { minorDigits, siteCurrency } from '../currency';
import { t } from '../i18n';
import { currencySign, decimalMark, formatCents, plainCents } from '../money';
import { plainDigits, plainNumber } from '../numerals';

export { plainDigits };

// eslint-disable-next-line no-restricted-properties -- `ROUGH_CHARACTER` stands in where it is missing.
const Segmenter = Intl.Segmenter as typeof Intl.Segmenter | undefined;
/** Made when first needed, since that takes a frame or more. */
let graphemes: Intl.Segmenter | undefined;
/** A flag, a line's end, or a letter or emoji with all that is joined to it. */
const ROUGH_CHARACTER =
  /\p{RI}{2}|\r\n|.(?:\u200d\p{ExtPict}|[\p{M}\p{Gr_Ext}\p{EMod}]|\u200d)*/gsu;

/** Length as people count it: an accented letter or a family emoji is one character. It stops at `enough`. */
export function countCharacters(text: string, enough = Infinity): number {
  graphemes ??= Segmenter && new Segmenter('en', { granularity: 'grapheme' });
  // Node 20 gives each segment a copy of the whole text, so holding them all exhausts the heap.
  const segments = (graphemes?.segment(text) ?? text.matchAll(ROUGH_CHARACTER))[Symbol.iterator]();
  let count = 0;
  while (count < enough && !segments.next().done) count += 1;
  return count;
}

/** `URL.canParse`, which older phones lack. */
export function isUrl(typed: string): boolean {
  try {
    return Boolean(new URL(typed));
  } catch {
    return false;
  }
}

/** A one-time, backup, pairing or redeem code without its spaces and dashes, in capitals. */
export function normalizeCode(typed: string): string {
  return plainDigits(typed)
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
}

export type ReadPrice = { cents: number } | { problem: string };

const PRICE_SHAPES = [
  /^(?<whole>\d*)(?:[.,](?<fraction>\d*))?$/,
  /^(?<whole>[1-9]\d{0,2}(?:,\d{3})+)(?:\.(?<fraction>\d*))?$/,
  /^(?<whole>[1-9]\d{0,2}(?:\.\d{3})+)(?:,(?<fraction>\d*))?$/,
];

/** Another currency's sign is left in, so that the price is refused. */
function withoutSign(typed: string): string {
  const code = siteCurrency();
  const sign = currencySign().normalize('NFKC');
  const country = code.slice(0, 2);
  const signs = [
    code,
    country + sign,
    sign + country,
    code[0] + sign,
    sign,
    ...(code === 'JPY' ? ['円'] : []),
  ];
  return signs.reduce(
    (text, each) => text.replaceAll(each.toUpperCase(), ''),
    typed.normalize('NFKC').toUpperCase(),
  );
}

/**
 * A price in the site's currency, typed with a point or a comma: `4.99`, `4,99` or `€1,200.50`.
 * Only `1,500` is not told by its shape: it is thousands where there are no decimals, a decimal
 * where there are three and the language writes them so, and otherwise refused.
 */
export function readPrice(typed: string): ReadPrice {
  const digits = minorDigits();
  let text = plainNumber(withoutSign(typed));
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    const thousands = text.replace(/[.,]/, '');
    if (digits === 0) text = thousands;
    else if (digits === 2 || !text.includes(decimalMark())) {
      return {
        problem: t(
          '{text} could be thousands or a decimal. Write {thousands}, or use two decimals.',
          { text, thousands },
        ),
      };
    }
  }
  const parts = PRICE_SHAPES.map((shape) => shape.exec(text)?.groups).find(Boolean);
  const fraction = (parts?.fraction ?? '').replace(digits === 0 ? /^00?$/ : /^$/, '');
  if (!parts || fraction.length > digits || !/\d/.test(text)) {
    const example = priceAsTyped(digits === 3 ? 4990 : 499);
    return { problem: t('Enter an amount such as {example}.', { example }) };
  }
  const whole = (parts.whole ?? '').replace(/[.,]/g, '');
  return { cents: Number(whole + fraction.padEnd(digits, '0')) };
}

/** The cents of a price that has passed its field rule. */
export function priceCents(typed: string): number {
  const price = readPrice(typed);
  if ('problem' in price) throw new RangeError(price.problem);
  return price.cents;
}

/** Cents as a field holds them: `4.99`, or `4,99` in German. */
export const priceAsTyped = (cents: number): string =>
  plainCents(cents).replace('.', decimalMark());

/** A form's price, said the same way however it was typed. */
export function priceInWords(values: { priceIn: string; price: string; coins: string }): string {
  const count = Number(plainNumber(values.coins));
  if (values.priceIn === 'coins') {
    return t('{count, plural, one {# token} other {# tokens}}', { count });
  }
  const price = readPrice(values.price);
  return 'problem' in price ? values.price : formatCents(price.cents);
}

/** Midnight UTC of a `YYYY-MM-DD` date, in milliseconds; NaN for a day that no calendar has. */
export function dateToTimestamp(date: string): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(`${date}T00:00:00Z`) : NaN;
  // Date.parse rolls 30 February over into March.
  return !Number.isNaN(time) && timestampToDate(time) === date ? time : NaN;
}

export function timestampToDate(timestampMs: number): string {
  return new Date(timestampMs).toISOString().slice(0, 10);
}

/** Whether it holds nothing that can be seen, such as a zero-width space alone. */
export const looksBlank = (text: string): boolean => /^[\s\p{DI}\u2800]*$/u.test(text);
