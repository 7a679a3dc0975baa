/** Yup's default messages are English, so a fault that has one is worded again here. */
import { defaultLocale, ValidationError, type Message } from 'yup';
import { t } from '../i18n';

type Limits = { min?: number; max?: number; values?: string; regex?: RegExp };
type Wording = (field: string, limits: Limits) => string;

const { mixed, string, number, array } = defaultLocale;

const WORDINGS = new Map<unknown, Wording>([
  [mixed?.required, (field) => t('{field} is a required field', { field })],
  [mixed?.defined, (field) => t('{field} must be defined', { field })],
  [mixed?.notNull, (field) => t('{field} cannot be null', { field })],
  [
    mixed?.oneOf,
    (field, { values }) =>
      t('{field} must be one of the following values: {values}', { field, values }),
  ],
  [
    string?.min,
    (field, { min }) =>
      t('{field} must be at least {min, plural, one {{min} character} other {{min} characters}}', {
        field,
        min,
      }),
  ],
  [
    string?.max,
    (field, { max }) =>
      t('{field} must be at most {max, plural, one {{max} character} other {{max} characters}}', {
        field,
        max,
      }),
  ],
  [
    string?.matches,
    (field, { regex }) =>
      t('{field} must match the following: "{pattern}"', { field, pattern: String(regex) }),
  ],
  [
    number?.min,
    (field, { min }) => t('{field} must be greater than or equal to {min}', { field, min }),
  ],
  [
    number?.max,
    (field, { max }) => t('{field} must be less than or equal to {max}', { field, max }),
  ],
  [number?.integer, (field) => t('{field} must be an integer', { field })],
  [
    array?.min,
    (field, { min }) =>
      t('{field} field must have at least {min, plural, one {{min} item} other {{min} items}}', {
        field,
        min,
      }),
  ],
  [
    array?.max,
    (field, { max }) =>
      t(
        '{field} field must have less than or equal to {max, plural, one {{max} item} other {{max} items}}',
        { field, max },
      ),
  ],
]);

/** The default that made this message, if one did. */
function defaultBehind({ message, params = {} }: ValidationError): unknown {
  return Object.values(defaultLocale)
    .flatMap((group: Record<string, Message>) => Object.values(group))
    .find((one) => typeof one === 'string' && ValidationError.formatError(one, params) === message);
}

/** What to tell a person about one fault, in the language in use. */
export function messageOf(fault: ValidationError): string {
  const { type, path, message, params = {} } = fault;
  const field = path || 'this';
  // Yup's own message for a wrong type quotes the value, which may be huge or secret.
  if (type === 'typeError' && /but the final value was|The validated value was/.test(message))
    return t('{field} must be of type {type}.', { field, type: String(params.type) });
  const original = defaultBehind(fault);
  if (!original) return message;
  return WORDINGS.get(original)?.(field, params as Limits) ?? t('{field} is invalid', { field });
}
