import { t } from '@houselights/contracts/i18n';
import { plainDigits } from '@houselights/contracts/numerals';
import { checkVAT, countries } from 'jsvat';
import { refuse } from '../../platform/http';

const EU = new Set(
  'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(' '),
);

export const isInEu = (country: string): boolean => EU.has(country);

/** Greece's numbers alone do not begin with the country's ISO code. */
const prefixOf = (country: string): string => (country === 'GR' ? 'EL' : country);

export const isVatNumberOf = (number: string, country: string): boolean =>
  number.startsWith(prefixOf(country));

/**
 * A VAT number as an invoice prints it, or a 400 on `field`. An EU state's is held to its form and
 * check digits, and may come without its letters. Other countries' are kept as typed.
 */
export function readVatNumber(typed: string, country: string | null, field: string): string {
  const bare = plainDigits(typed)
    .toUpperCase()
    .replace(/[\s./\p{Pd}\p{Cf}]/gu, '')
    .replace(/^GR(?=\d{9}$)/, 'EL');
  if (!bare) return '';
  const state = country ?? [...EU].find((one) => isVatNumberOf(bare, one));
  if (!state || !isInEu(state)) return typed.trim();

  const rules = countries.filter(({ codes }) => codes[0] === state);
  // With FR put before it, another state's number would pass for a French one.
  const number = /^[A-Z]{2}/.test(bare) ? bare : prefixOf(state) + bare;
  if (checkVAT(number, rules).isValid) return number;
  const message = checkVAT(number, countries).isValid
    ? t('This VAT number is from another country than the one chosen.')
    : t('This is not a valid VAT number. Check it for a typing mistake.');
  throw refuse.invalid(message, { [field]: message });
}
