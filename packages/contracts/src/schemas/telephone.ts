/** Apart from the other field rules, so that only address forms load the numbering plans. */
import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { t } from '../i18n';
import { plainDigits } from '../numerals';
import { refuse, text, type TextRule } from './fields';

const MASKED_LENGTH = 18;
const MASKED = /^\+\d{1,3} ?\(\d{2,4}\) ?\d[\d -]+\d$/;
const SHORTEST = 12;

/**
 * Contact lists wrap a copied number in direction marks, and use spaces and dashes that don't break.
 * A Japanese keyboard's dash is ー.
 */
const asTyped = (pasted: string): string =>
  plainDigits(pasted)
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}\u30fc\u2212]/gu, '-')
    .trim();

/** The masked form, such as `+1 (555) 123-45-67`, or any valid international number. */
export function telephone(): TextRule {
  const rule = text({
    label: () => t('The telephone'),
    required: () => t('Fill Mobile number field.'),
    max: 32,
  });
  const cleaned = rule.transform((value: unknown) =>
    typeof value === 'string' ? asTyped(value) : value,
  );
  return refuse(cleaned, (value) => {
    if (value.length === MASKED_LENGTH && MASKED.test(value)) return null;
    if (parsePhoneNumberFromString(value, { extract: false })?.isValid()) return null;
    return value.length < SHORTEST
      ? t('The telephone must be at least {min, plural, one {# character} other {# characters}}.', {
          min: SHORTEST,
        })
      : t('Enter a valid number with its country code, such as +1 212 555 0123.');
  });
}

/** A number dialled as at home in `country`, in international form. Anything else is left alone. */
export function toInternational(pasted: string, country: string): string {
  const typed = asTyped(pasted);
  if (typed.startsWith('+') || !isSupportedCountry(country)) return typed;
  const parsed = parsePhoneNumberFromString(typed, { defaultCountry: country, extract: false });
  return parsed?.isValid() ? parsed.formatInternational() : typed;
}
