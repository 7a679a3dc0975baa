import { object, type ObjectSchema, type StringSchema } from 'yup';
import { dateFormat } from '../formats';
import { t } from '../i18n';
import { plainDigits } from '../numerals';
import type { Business, ExportValues, Seller } from '../tax';
import { choice, country, refuse, text, type TextRule } from './fields';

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

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(dateFormat({ timeZone }));
  } catch {
    return false;
  }
}

export function sellerSchema(): ObjectSchema<Seller> {
  return object({
    name: text({ label: () => t('Business name'), max: 150 }),
    address: address(),
    country: country(),
    timeZone: refuse(text({ label: () => t('Time zone'), required: false }), (zone) =>
      isTimeZone(zone) ? null : t('This time zone is not known.'),
    ),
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

const dayProblem = (): string => t('Give a day that exists, such as 2026-03-31.');

const isDay = (day: string): boolean =>
  /^[12]\d{3}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day);

export function periodSchema(): ObjectSchema<ExportValues> {
  const day = (): TextRule =>
    refuse(text({ label: () => t('Date'), required: dayProblem }), (typed) =>
      isDay(typed) ? null : dayProblem(),
    );
  return object({
    from: day(),
    to: day().test(
      'order',
      () => t('The last day is before the first.'),
      (to, { parent }) => !to || !(to < (parent as ExportValues).from),
    ),
    rows: choice(['lines', 'totals'] as const, () => t('Choose what the file holds.')).default(
      'lines',
    ),
  });
}

export interface PricesValues {
  tax: 'included' | 'added';
}

export function pricesSchema(): ObjectSchema<PricesValues> {
  return object({
    tax: choice(['included', 'added'] as const, () => t('Choose whether prices include tax')),
  });
}
