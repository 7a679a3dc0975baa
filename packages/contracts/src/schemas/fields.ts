import { number, string, type NumberSchema, type StringSchema } from 'yup';
import { GENDERS, type GenderAnswer } from '../accounts';
import { cardStep, chargeable } from '../charges';
import { OTP_DIGITS } from '../constants';
import { hasTokens, siteCurrency } from '../currency';
import { numberFormat } from '../formats';
import { t } from '../i18n';
import { formatCents } from '../money';
import { plainDigits } from '../numerals';
import type { FieldMinimums } from '../site';
import { countCharacters, looksBlank, dateToTimestamp, normalizeCode, readPrice } from './typed';

export const FIELD_MAXIMUMS = {
  email: 254,
  userName: 32,
  name: 64,
  password: 128,
  line: 120,
  paragraph: 2000,
  code: 40,
} as const;

export type TextRule = StringSchema<string>;

/**
 * A label or a message. One schema serves every language, so pass `() => t('…')`, which is called at
 * each check. A string is shown as it is.
 */
export type Words = string | (() => string);

export const said = (words: Words): string => (typeof words === 'string' ? words : words());

const isRequired = (label: Words) => (): string =>
  t('{label} is required.', { label: said(label) });

/**
 * Adds a check that names what is wrong with a value, or answers null. An empty value is left to
 * `required`, so a field never has two messages competing.
 */
export function refuse(rule: TextRule, problem: (value: string) => string | null): TextRule {
  return rule.test('content', (value, { createError }) => {
    const message = value ? problem(value) : null;
    // As a function, so that yup does not expand `${…}` in quoted input.
    return message === null || createError({ message: () => message });
  });
}

function typed(label: Words, clean: (value: string) => string): StringSchema {
  return string()
    .typeError(() => t('{label} must be text.', { label: said(label) }))
    .transform((value: unknown) => (typeof value === 'string' ? clean(value) : value));
}

/** Reads a missing value as an empty one. */
function mayBeEmpty(rule: StringSchema): TextRule {
  return rule.default('') as unknown as TextRule;
}

/** The longest emoji take 15 code units; more than this for each character is stacked accents. */
const MAX_UNITS_PER_CHARACTER = 16;

function tooLong(value: string, max: number): boolean {
  if (value.length <= max) return false;
  return value.length > max * MAX_UNITS_PER_CHARACTER || countCharacters(value, max + 1) > max;
}

interface TextOptions {
  /** Starts the messages, as in "First name must be at least 3 characters." */
  label: Words;
  /** The message for an empty value, or false where one is allowed. */
  required?: Words | false;
  /** A function is read at each check, for a minimum that the operator can change. */
  min?: number | (() => number);
  max?: number;
  multiline?: boolean;
  /** How the length is counted against `min`. */
  measure?: (value: string) => number;
}

/** Trimmed text, measured in characters as people count them. */
export function text(options: TextOptions): TextRule {
  const { label, required = isRequired(label), min = 1, max = FIELD_MAXIMUMS.line } = options;
  const unprintable = options.multiline ? /[^\P{Cc}\n\r\t]|\p{Cs}/u : /[\p{Cc}\p{Cs}]/u;
  const base = typed(label, (value) => (looksBlank(value) ? '' : value.trim().normalize('NFC')));
  return refuse(required === false ? mayBeEmpty(base) : base.required(required), (value) => {
    if (tooLong(value, max)) {
      return t(
        '{label} must be at most {max, plural, one {{max} character} other {{max} characters}}.',
        { label: said(label), max },
      );
    }
    if (unprintable.test(value)) {
      return t('{label} has a character that cannot be shown.', { label: said(label) });
    }
    const least = typeof min === 'number' ? min : min();
    return (options.measure?.(value) ?? countCharacters(value, least)) < least
      ? t('{label} must be at least {min, plural, one {# character} other {# characters}}.', {
          label: said(label),
          min: least,
        })
      : null;
  });
}

/** Reads Arabic-Indic, full-width and other digits as 0 to 9. */
export const anyDigits = (rule: TextRule): TextRule =>
  rule.transform((value: unknown) => (typeof value === 'string' ? plainDigits(value) : value));

const WHOLE_WORDS = /[\p{sc=Han}\p{sc=Hangul}]/gu;
const WITH_A_VOWEL = /(?=\p{L})[\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Arabic}\p{sc=Hebrew}]/gu;

/** About as many as it takes in Latin letters, which the minimums were made for: 森 is Mori, طه Taha. */
const nameLength = (name: string): number =>
  countCharacters(name) +
  2 * (name.match(WHOLE_WORDS)?.length ?? 0) +
  (name.match(WITH_A_VOWEL)?.length ?? 0);

const EMAIL_PATTERN =
  /^(?!\.)(?!.*\.\.)[^\s\p{C}@<>()[\]\\,;:"]+(?<!\.)@(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*\.)+\p{L}[\p{L}\p{M}\p{N}-]+$/u;

/** Trimmed, in the case it was typed: compare addresses without regard to case. */
export function email(
  invalid: Words = () => t('Incorrect email format.'),
  required: Words = () => t('Email is a required field.'),
): TextRule {
  // An address copied from a contact list comes wrapped in direction marks.
  const clean = (value: string): string => value.replace(/\p{Bidi_Control}/gu, '').trim();
  return refuse(typed(() => t('Email'), clean).required(required), (value) =>
    value.length <= FIELD_MAXIMUMS.email && EMAIL_PATTERN.test(value) ? null : said(invalid),
  );
}

export function emailOrName(): TextRule {
  const required = (): string => t('Incorrect email format.');
  return text({ label: () => t('Email or user name'), required, max: FIELD_MAXIMUMS.email });
}

export function userName(minimums: FieldMinimums, label: Words = () => t('User name')): TextRule {
  const required = (): string => t('Username is required.');
  const rule = text({
    label,
    required,
    min: () => minimums.userName,
    max: FIELD_MAXIMUMS.userName,
    measure: nameLength,
  });
  // One box takes an email or a user name at login, so they must never look alike.
  return refuse(rule, (value) =>
    value.normalize('NFKC').includes('@')
      ? t('{label} cannot contain @.', { label: said(label) })
      : null,
  );
}

export function firstName(minimums: FieldMinimums): TextRule {
  return text({
    label: () => t('First name'),
    min: () => minimums.firstName,
    max: FIELD_MAXIMUMS.name,
    measure: nameLength,
  });
}

export function lastName(minimums: FieldMinimums): TextRule {
  return text({
    label: () => t('Last name'),
    min: () => minimums.lastName,
    max: FIELD_MAXIMUMS.name,
    measure: nameLength,
  });
}

/** Never trimmed: a space is a character like the others. */
export function password(minimums: Pick<FieldMinimums, 'password'>, required?: Words): TextRule {
  const short = (): string =>
    t('Password min length is {min, plural, one {# symbol} other {# symbols}}.', {
      min: minimums.password,
    });
  return refuse(
    typed(
      () => t('Password'),
      (value) => value,
    ).required(required ?? short),
    (value) => {
      if (tooLong(value, FIELD_MAXIMUMS.password)) {
        return t('Password max length is {max, plural, one {# symbol} other {# symbols}}.', {
          max: FIELD_MAXIMUMS.password,
        });
      }
      return countCharacters(value) < minimums.password ? short() : null;
    },
  );
}

/** One of a fixed set; anything else counts as not chosen. */
export function choice<T extends string>(values: readonly T[], message: Words): StringSchema<T> {
  return string<T>().typeError(message).oneOf(values, message).required(message) as StringSchema<T>;
}

export function gender(): StringSchema<GenderAnswer> {
  return choice([...GENDERS, 'undisclosed'], () => t('Sex field is required.'));
}

/** A name or an ISO code; the server holds the list. */
export function country(): TextRule {
  return text({
    label: () => t('The country'),
    required: () => t('The country field is required.'),
  });
}

const birthDateRequired = (): string => t('Date of birth field is required.');
const MIN_AGE = 13;
const EARLIEST_BIRTH_MS = Date.UTC(1900, 0, 1);

function birthProblem(timestampMs: number): string | null {
  if (!(timestampMs >= EARLIEST_BIRTH_MS)) return t('Date of birth must be a real date.');
  if (timestampMs > Date.now()) return t('Date of birth must be in the past.');
  const oldEnough = new Date(timestampMs);
  oldEnough.setUTCFullYear(oldEnough.getUTCFullYear() + MIN_AGE);
  return oldEnough.getTime() > Date.now()
    ? t('You must be at least {age, plural, one {# year} other {# years}} old. Check the year.', {
        age: MIN_AGE,
      })
    : null;
}

/** `YYYY-MM-DD`, as a form holds it. Send it through `dateToTimestamp`. */
export function birthDate(): TextRule {
  const padded = typed(
    () => t('Date of birth'),
    (value) =>
      plainDigits(value)
        .trim()
        .replace(/-(\d)(?=-|$)/g, '-0$1'),
  );
  return refuse(padded.required(birthDateRequired), (value) =>
    /^\d{4}-\d\d-\d\d$/.test(value)
      ? birthProblem(dateToTimestamp(value))
      : t('Date of birth needs a month, a day and a four-digit year.'),
  );
}

/** Milliseconds since 1970, as a request carries it: below zero for anyone born before then. */
export function birthTimestamp(): NumberSchema<number> {
  return number()
    .typeError(() => t('Date of birth must be a timestamp in milliseconds.'))
    .required(birthDateRequired)
    .test('content', (value, { createError }) => {
      const message = value === undefined ? null : birthProblem(value);
      return message === null || createError({ message });
    });
}

export function otp(): TextRule {
  const rule = typed(() => t('The OTP code'), normalizeCode).required(() =>
    t('The OTP code is a required field.'),
  );
  return refuse(rule, (value) =>
    value.length === OTP_DIGITS && /^\d+$/.test(value)
      ? null
      : t('Valid OTP must be a number with {count, plural, one {# digit} other {# digits}}', {
          count: OTP_DIGITS,
        }),
  );
}

/** A backup, pairing or redeem code. It comes out in capitals, with no spaces or dashes. */
export function code(label: Words): TextRule {
  return refuse(typed(label, normalizeCode).required(isRequired(label)), (value) => {
    if (value.length > FIELD_MAXIMUMS.code)
      return t('{label} is too long.', { label: said(label) });
    return /^[A-Z\d]+$/.test(value)
      ? null
      : t('{label} has only letters and digits.', { label: said(label) });
  });
}

/** An amount of the site's currency as typed. Read it with `priceCents`. */
export function price(label: Words, range: { minCents: number; maxCents: number }): TextRule {
  return refuse(typed(label, (value) => value.trim()).required(isRequired(label)), (value) => {
    const read = readPrice(value);
    if ('problem' in read) return read.problem;
    if (read.cents < range.minCents) {
      return t('{label} must be at least {amount}.', {
        label: said(label),
        amount: formatCents(range.minCents),
      });
    }
    if (chargeable(read.cents) !== read.cents) {
      return t('{label} must be a multiple of {amount}.', {
        label: said(label),
        amount: formatCents(cardStep()),
      });
    }
    return read.cents > range.maxCents
      ? t('{label} must be at most {amount}.', {
          label: said(label),
          amount: formatCents(range.maxCents),
        })
      : null;
  });
}

/** The rule of a price in tokens, which a cards-only site refuses. */
export const inTokens = (rule: TextRule): TextRule =>
  refuse(rule, () =>
    hasTokens()
      ? null
      : t('This site takes only cards, so set the price in {currency}.', {
          currency: siteCurrency(),
        }),
  );

/** A whole number as typed, such as a count of tickets or tokens. */
export function count(
  label: Words,
  { min, max, optional }: { min: number; max: number; optional?: boolean },
): TextRule {
  const base = typed(label, (value) => plainDigits(value).replace(/[\s\p{Cf}]/gu, ''));
  return refuse(optional ? mayBeEmpty(base) : base.required(isRequired(label)), (value) => {
    if (!/^\d+$/.test(value))
      return t('{label} must be a whole number, in digits only.', { label: said(label) });
    if (Number(value) < min)
      return t('{label} must be at least {amount}.', {
        label: said(label),
        amount: numberFormat().format(min),
      });
    return Number(value) > max
      ? t('{label} must be at most {amount}.', {
          label: said(label),
          amount: numberFormat().format(max),
        })
      : null;
  });
}
