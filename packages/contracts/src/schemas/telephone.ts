/** Apart from the other field rules, so that only address forms load the numbering plans. */
import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { refuse, text, type TextRule } from './fields';

const MASKED_LENGTH = 18;
const MASKED = /^\+\d{1,3} ?\(\d{2,4}\) ?\d[\d -]+\d$/;
const SHORTEST = 12;

/** The masked form, such as `+1 (555) 123-45-67`, or any valid international number. */
export function telephone(): TextRule {
  const rule = text({ label: 'The telephone', required: 'Fill Mobile number field.', max: 32 });
  return refuse(rule, (value) => {
    if (value.length === MASKED_LENGTH && MASKED.test(value)) return null;
    if (parsePhoneNumberFromString(value, { extract: false })?.isValid()) return null;
    return value.length < SHORTEST
      ? `The telephone must be at least ${SHORTEST} characters.`
      : 'Enter a valid number with its country code, such as +1 212 555 0123.';
  });
}

/** A number dialled as at home in `country`, in international form. Anything else is left alone. */
export function toInternational(typed: string, country: string): string {
  if (typed.trim().startsWith('+') || !isSupportedCountry(country)) return typed;
  const parsed = parsePhoneNumberFromString(typed, { defaultCountry: country, extract: false });
  return parsed?.isValid() ? parsed.formatInternational() : typed;
}
