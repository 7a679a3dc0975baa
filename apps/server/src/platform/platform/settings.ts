import { boolean, number, object, string, ValidationError } from 'yup';
import type { BooleanSchema, InferType, NumberSchema, ObjectShape, StringSchema } from 'yup';
import { StartupError } from './StartupError';

export type Environment = Record<string, string | undefined>;
export type Settings<S extends ObjectShape> = InferType<ReturnType<typeof object<object, S>>>;

/** Field rules whose messages name the variable and what it takes. */
export const setting = {
  text: (): StringSchema => string().trim(),
  choice: <T extends string>(choices: readonly T[]): StringSchema<T | undefined> =>
    string<T>().trim().oneOf(choices, '${path} must be one of: ${values}'),
  flag: (): BooleanSchema => boolean().typeError('${path} must be true or false'),
  integer: (min: number, max = Number.MAX_SAFE_INTEGER): NumberSchema => {
    const message = `\${path} must be a whole number from ${min} to ${max}`;
    return number().typeError(message).integer(message).min(min, message).max(max, message);
  },
  address: (...protocols: string[]): StringSchema =>
    string()
      .trim()
      .test(
        'address',
        `\${path} must be an address that starts with ${protocols.map((p) => `${p}://`).join(' or ')}`,
        (value) =>
          value === undefined ||
          (URL.canParse(value) && protocols.includes(new URL(value).protocol.slice(0, -1))),
      ),
};

/** Reads the named variables, and reports every wrong one at once. An empty value counts as unset. */
export function readSettings<S extends ObjectShape>(env: Environment, shape: S): Settings<S> {
  const given = Object.fromEntries(
    Object.keys(shape).map((name) => [name, env[name]?.trim() || undefined]),
  );
  try {
    return object(shape).validateSync(given, { abortEarly: false }) as Settings<S>;
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const faults = [...new Set(error.errors)].map((fault) => `  ${fault}`);
    throw new StartupError(['The settings need mending:', ...faults].join('\n'));
  }
}
