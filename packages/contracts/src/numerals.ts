/** Numbers as keyboards of other scripts type them. */
import { decimalMark } from './money';

/** Full-width, Arabic-Indic and Persian digits as 0 to 9. The rest is left in its compatibility form (NFKC). */
export const plainDigits = (typed: string): string =>
  // Both Arabic rows begin at a multiple of 16.
  typed.normalize('NFKC').replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** Only digits, points and commas are left of a number: spaces, and marks that can only group, are gone. */
export const plainNumber = (typed: string): string =>
  plainDigits(typed)
    .replace(/[\s\p{Bidi_Control}]/gu, '')
    .replace(/^[1-9]\d{0,2}(?:[٬'’]\d{3})+(?!\d)/, (whole) => whole.replace(/\D/g, ''))
    .replace(/[،、]/g, ',')
    .replaceAll('。', '.')
    .replaceAll('٫', decimalMark());
