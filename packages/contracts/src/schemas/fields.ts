import { number, string, type NumberSchema, type StringSchema } from 'yup';
import { GENDERS, type Gender } from '../accounts';
import { OTP_DIGITS } from '../constants';
import { formatCents } from '../money';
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

function typed(label: string, clean: (value: string) => string): StringSchema {
  return string()
    .typeError(`${label} must be text.`)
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
  label: string;
  /** The message for an empty value, or false where one is allowed. */
  required?: string | false;
  /** A function is read at each check, for a minimum that the operator can change. */
  min?: number | (() => number);
  max?: number;
  multiline?: boolean;
  /** How the length is counted against `min`. */
  measure?: (value: string) => number;
}

/** Trimmed text, measured in characters as people count them. */
export function text(options: TextOptions): TextRule {
  const { label, required = `${label} is required.`, min = 1, max = FIELD_MAXIMUMS.line } = options;
  const unprintable = options.multiline ? /[^\P{Cc}\n\r\t]|\p{Cs}/u : /[\p{Cc}\p{Cs}]/u;
  const base = typed(label, (value) => (looksBlank(value) ? '' : value.trim().normalize('NFC')));
  return refuse(required === false ? mayBeEmpty(base) : base.required(required), (value) => {
    if (tooLong(value, max)) return `${label} must be at most ${max} characters.`;
    if (unprintable.test(value)) return `${label} has a character that cannot be shown.`;
    const least = typeof min === 'number' ? min : min();
    return (options.measure?.(value) ?? countCharacters(value, least)) < least
      ? `${label} must be at least ${least} characters.`
      : null;
  });
}

const EMAIL_PATTERN =
  /^(?!\.)(?!.*\.\.)[^\s\p{C}@<>()[\]\\,;:"]+(?<!\.)@(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*\.)+\p{L}[\p{L}\p{M}\p{N}-]+$/u;

/** Trimmed, in the case it was typed: compare addresses without regard to case. */
export function email(
  invalid = 'Incorrect email format.',
  required = 'Email is a required field.',
): TextRule {
  // An address copied from a contact list comes wrapped in direction marks.
  const clean = (value: string): string => value.replace(/\p{Bidi_Control}/gu, '').trim();
  return refuse(typed('Email', clean).required(required), (value) =>
    value.length <= FIELD_MAXIMUMS.email && EMAIL_PATTERN.test(value) ? null : invalid,
  );
}

export function emailOrName(): TextRule {
  const required = 'Incorrect email format.';
  return text({ label: 'Email or user name', required, max: FIELD_MAXIMUMS.email });
}

export function userName(minimums: FieldMinimums, label = 'User name'): TextRule {
  const required = 'Username is required.';
  const rule = text({
    label,
    required,
    min: () => minimums.userName,
    max: FIELD_MAXIMUMS.userName,
  });
  // One box takes an email or a user name at login, so they must never look alike.
  return refuse(rule, (value) =>
    value.normalize('NFKC').includes('@') ? `${label} cannot contain @.` : null,
  );
}

export function firstName(minimums: FieldMinimums): TextRule {
  return text({ label: 'First name', min: () => minimums.firstName, max: FIELD_MAXIMUMS.name });
}

export function lastName(minimums: FieldMinimums): TextRule {
  return text({ label: 'Last name', min: () => minimums.lastName, max: FIELD_MAXIMUMS.name });
}

/** Never trimmed: a space is a character like the others. */
export function password(minimums: Pick<FieldMinimums, 'password'>, required?: string): TextRule {
  const short = (): string => `Password min length is ${minimums.password} symbols.`;
  return refuse(typed('Password', (value) => value).required(required ?? short), (value) => {
    if (tooLong(value, FIELD_MAXIMUMS.password)) {
      return `Password max length is ${FIELD_MAXIMUMS.password} symbols.`;
    }
    return countCharacters(value) < minimums.password ? short() : null;
  });
}

/** One of a fixed set; anything else counts as not chosen. */
export function choice<T extends string>(values: readonly T[], message: string): StringSchema<T> {
  return string<T>().typeError(message).oneOf(values, message).required(message) as StringSchema<T>;
}

export function gender(): StringSchema<Gender> {
  return choice(GENDERS, 'Sex field is required.');
}

/** A name or an ISO code; the server holds the list. */
export function country(): TextRule {
  return text({ label: 'The country', required: 'The country field is required.' });
}

const BIRTH_DATE_REQUIRED = 'Date of birth field is required.';
const MIN_AGE = 13;
const EARLIEST_BIRTH_MS = Date.UTC(1900, 0, 1);

function birthProblem(timestampMs: number): string | null {
  if (!(timestampMs >= EARLIEST_BIRTH_MS)) return 'Date of birth must be a real date.';
  if (timestampMs > Date.now()) return 'Date of birth must be in the past.';
  const oldEnough = new Date(timestampMs);
  oldEnough.setUTCFullYear(oldEnough.getUTCFullYear() + MIN_AGE);
  return oldEnough.getTime() > Date.now()
    ? `You must be at least ${MIN_AGE} years old. Check the year.`
    : null;
}

/** `YYYY-MM-DD`, as a form holds it. Send it through `dateToTimestamp`. */
export function birthDate(): TextRule {
  const padded = typed('Date of birth', (value) => value.trim().replace(/-(\d)(?=-|$)/g, '-0$1'));
  return refuse(padded.required(BIRTH_DATE_REQUIRED), (value) =>
    /^\d{4}-\d\d-\d\d$/.test(value)
      ? birthProblem(dateToTimestamp(value))
      : 'Date of birth needs a month, a day and a four-digit year.',
  );
}

/** Milliseconds since 1970, as a request carries it: below zero for anyone born before then. */
export function birthTimestamp(): NumberSchema<number> {
  return number()
    .typeError('Date of birth must be a timestamp in milliseconds.')
    .required(BIRTH_DATE_REQUIRED)
    .test('content', (value, { createError }) => {
      const message = value === undefined ? null : birthProblem(value);
      return message === null || createError({ message });
    });
}

export function otp(): TextRule {
  const rule = typed('The OTP code', normalizeCode).required('The OTP code is a required field.');
  return refuse(rule, (value) =>
    value.length === OTP_DIGITS && /^\d+$/.test(value)
      ? null
      : `Valid OTP must be a number with ${OTP_DIGITS} digits`,
  );
}

/** A backup, pairing or redeem code. It comes out in capitals, with no spaces or dashes. */
export function code(label: string): TextRule {
  return refuse(typed(label, normalizeCode).required(`${label} is required.`), (value) => {
    if (value.length > FIELD_MAXIMUMS.code) return `${label} is too long.`;
    return /^[A-Z\d]+$/.test(value) ? null : `${label} has only letters and digits.`;
  });
}

/** Dollars as typed. Read them with `priceCents`. */
export function price(label: string, range: { minCents: number; maxCents: number }): TextRule {
  return refuse(
    typed(label, (value) => value.trim()).required(`${label} is required.`),
    (value) => {
      const read = readPrice(value);
      if ('problem' in read) return read.problem;
      if (read.cents < range.minCents) {
        return `${label} must be at least ${formatCents(range.minCents)}.`;
      }
      return read.cents > range.maxCents
        ? `${label} must be at most ${formatCents(range.maxCents)}.`
        : null;
    },
  );
}

/** A whole number as typed, such as a count of tickets or tokens. */
export function count(
  label: string,
  { min, max, optional }: { min: number; max: number; optional?: boolean },
): TextRule {
  const base = typed(label, (value) => value.normalize('NFKC').replace(/\s/g, ''));
  return refuse(optional ? mayBeEmpty(base) : base.required(`${label} is required.`), (value) => {
    if (!/^\d+$/.test(value)) return `${label} must be a whole number, in digits only.`;
    if (Number(value) < min) return `${label} must be at least ${min}.`;
    return Number(value) > max ? `${label} must be at most ${max.toLocaleString('en-US')}.` : null;
  });
}
