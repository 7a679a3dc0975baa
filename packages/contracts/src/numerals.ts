/** Numbers as keyboards of other scripts type them. */
import { decimalMark } from './money';

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row from zero, and some rows adjoin. */
function valueOf(digit: number): number {
  let first = digit;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first -= 1;
  return (digit - first) % 10;
}

/** The digits of any script as 0 to 9. */
export const asciiDigits = (text: string): string =>
  text.replace(/(?!\d)\p{Nd}/gu, (digit) => String(valueOf(digit.codePointAt(0) ?? 0)));

/** As `asciiDigits`, with the rest in its compatibility form (NFKC). */
export const plainDigits = (typed: string): string => asciiDigits(typed.normalize('NFKC'));

/** Only digits, points and commas are left of a number: spaces, and marks that can only group, are gone. */
export const plainNumber = (typed: string): string =>
  plainDigits(typed)
    .replace(/[\s\p{Bidi_Control}]/gu, '')
    .replace(/^[1-9]\d{0,2}(?:[٬'’]\d{3})+(?!\d)/, (whole) => whole.replace(/\D/g, ''))
    .replace(/[،、]/g, ',')
    .replaceAll('。', '.')
    .replaceAll('٫', decimalMark());
