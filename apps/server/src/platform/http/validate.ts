import { t } from '@houselights/contracts/i18n';
import { messageOf } from '@houselights/contracts/schemas/faults';
import { LRUCache } from 'lru-cache';
import { ValidationError, type AnyObjectSchema } from 'yup';
import { refuse, type Refused } from './refusals';

const MAX_NESTING = 8;
/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

function checkStorable(value: unknown, name: string, depth: number): void {
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    throw refuse.invalid(t('{field} contains a character that is not text.', { field: name }));
  }
  if (typeof value !== 'object' || value === null || Buffer.isBuffer(value)) return;
  if (depth >= MAX_NESTING)
    throw refuse.invalid(t('{field} is nested too deeply.', { field: name }));
  for (const [key, inner] of Object.entries(value)) {
    checkStorable(inner, Array.isArray(value) ? name : key, depth + 1);
  }
}

/** Only the declared fields: yup trips over a key such as `constructor`. */
function declaredFields(schema: AnyObjectSchema, value: unknown): object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw refuse.invalid(t('The request must be a JSON object or form data.'));
  }
  return Object.fromEntries(
    Object.entries(value).filter(([key]) => Object.hasOwn(schema.fields, key)),
  );
}

function wrongTypes(schema: AnyObjectSchema, given: object): Refused {
  const trips = (name: string): boolean => {
    try {
      schema.validateSyncAt(name, given);
      return false;
    } catch (error) {
      return error instanceof TypeError || (error as ValidationError).type === 'typeError';
    }
  };
  const fields = Object.fromEntries(
    Object.keys(given)
      .filter(trips)
      .map((name) => [name, t('{field} has the wrong type.', { field: name })]),
  );
  return refuse.invalid(Object.values(fields)[0] ?? t('A field has the wrong type.'), fields);
}

/** The value cast to its schema, or a 400 with the first fault of each field. */
export function validate(schema: AnyObjectSchema, value: unknown): unknown {
  const given = declaredFields(schema, value ?? {});
  for (const [name, inner] of Object.entries(given)) checkStorable(inner, name, 1);
  try {
    return schema.validateSync(given, {
      abortEarly: false,
      stripUnknown: true,
      disableStackTrace: true,
    });
  } catch (error) {
    // A transform such as `trim` throws when it meets an object in place of its text.
    if (error instanceof TypeError) throw wrongTypes(schema, given);
    if (!ValidationError.isError(error)) throw error;
    const fields: Record<string, string> = {};
    for (const fault of error.inner) fields[fault.path ?? ''] ??= messageOf(fault);
    throw refuse.invalid(Object.values(fields)[0] ?? messageOf(error), fields);
  }
}

/** A `validate` for one schema, which remembers the values that have passed. Yup costs more than the rest of a simple call. */
export function rememberingValidate(): typeof validate {
  const passed = new LRUCache<string, object>({
    maxSize: 2_000_000,
    sizeCalculation: (_, key) => key.length,
  });
  return (schema, value) => {
    const key = JSON.stringify(value);
    let valid = passed.get(key);
    if (!valid) passed.set(key, (valid = Object.freeze(validate(schema, value) as object)));
    return valid;
  };
}
