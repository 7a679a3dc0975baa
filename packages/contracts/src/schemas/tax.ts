import { object, type ObjectSchema, type StringSchema } from 'yup';
import { t } from '../i18n';
import { plainDigits } from '../numerals';
import type { Business, Seller } from '../tax';
import { country, refuse, text, type TextRule } from './fields';

const vatNumber = (): TextRule => text({ label: () => t('VAT number'), required: false, max: 30 });

const address = (required?: false): TextRule =>
  text({ label: () => t('The address'), required, max: 300, multiline: true });

/** The server also checks the VAT number's form and check digits. */
export function businessSchema(): ObjectSchema<Business> {
  return object({
    name: text({ label: () => t('Business name'), max: 150 }),
    vatNumber: vatNumber(),
    address: address(false).optional().default(undefined) as StringSchema,
  });
}

export function sellerSchema(): ObjectSchema<Seller> {
  return object({
    name: text({ label: () => t('Business name'), max: 150 }),
    address: address(),
    country: country(),
    vatNumber: vatNumber(),
    note: text({ label: () => t('Note'), required: false, max: 600, multiline: true }),
  });
}

/** "19", "5,5" or "8.875 %" as a number; null for anything else, or above 100. */
export function readPercent(typed: string): number | null {
  const plain = plainDigits(typed)
    .replace(/[\s%％٪\p{Cf}]/gu, '')
    .replace(/[,٫]/, '.');
  return /^\d{1,3}(\.\d{1,4})?$/.test(plain) && Number(plain) <= 100 ? Number(plain) : null;
}

export const percentProblem = (): string =>
  t('Give a percentage from 0 to 100, with at most four decimals.');

export interface TaxRateValues {
  country: string;
  /** Percentages as typed: read them with `readPercent`. */
  digitalPercent: string;
  physicalPercent: string;
}

export function taxRateSchema(): ObjectSchema<TaxRateValues> {
  const percent = (): TextRule =>
    refuse(text({ label: () => t('The rate'), required: percentProblem }), (typed) =>
      readPercent(typed) === null ? percentProblem() : null,
    );
  return object({ country: country(), digitalPercent: percent(), physicalPercent: percent() });
}
