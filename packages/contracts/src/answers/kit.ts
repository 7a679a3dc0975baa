import { array, boolean, mixed, number, object, string, ValidationError, type Schema } from 'yup';

/** A yup schema of exactly `T`: one of a wider or a narrower type does not fit, so the two cannot drift. */
export interface Exactly<in out T> extends Schema<T> {
  readonly exactly: (value: T) => T;
}
export type TypeOf<S> = S extends Exactly<infer T> ? T : never;
export type Fields<T> = { [K in keyof Required<T>]: Exactly<T[K]> };

/** What yup cannot describe by itself, kept in a schema's `meta` for the OpenAPI document. */
export interface AnswerMeta {
  /** Its name among the document's shared schemas. */
  name?: string;
  members?: Schema[];
  values?: Schema;
  choices?: readonly unknown[];
  target?: () => Schema;
}

type OptionalKeys<F> = { [K in keyof F]: undefined extends TypeOf<F[K]> ? K : never }[keyof F];
type Flat<T> = { [K in keyof T]: T[K] };
type Shaped<F> = Flat<
  { [K in Exclude<keyof F, OptionalKeys<F>>]: TypeOf<F[K]> } & {
    [K in OptionalKeys<F>]?: TypeOf<F[K]>;
  }
>;

const typed = <T>(schema: Schema, meta: AnswerMeta = {}): Exactly<T> =>
  schema.defined().strict().meta(meta) as Exactly<T>;

export const metaOf = (schema: Schema): AnswerMeta => (schema.spec.meta ?? {}) as AnswerMeta;

/** Every way in which a value differs from its schema, undeclared fields included. */
export function faultsOf(schema: Schema, value: unknown): string[] {
  try {
    schema.validateSync(value, { abortEarly: false, disableStackTrace: true });
    return [];
  } catch (error) {
    if (ValidationError.isError(error)) return error.errors;
    throw error;
  }
}

/** A schema that only yup's `test` can express. Null and absence are left to `nullable` and `optional`. */
const tested = <T>(meta: AnswerMeta, faults: (value: unknown) => string[]): Exactly<T> =>
  typed(
    mixed().test((value, { path, createError }) => {
      const found = value == null ? [] : faults(value);
      const message = (): string => `${path || 'this'}: ${found.join('; ')}`;
      return found.length === 0 || createError({ message });
    }),
    meta,
  );

export const text = typed<string>(string());
export const flag = typed<boolean>(boolean());
export const whole = typed<number>(number().integer());
export const decimal = typed<number>(number());
export const instant = typed<string>(
  string()
    .datetime()
    .meta({ jsonSchema: { format: 'date-time' } }),
);
/** Base units, as an integer string. */
export const units = typed<string>(string().matches(/^-?\d+$/));
export const onlyNull = typed<null>(
  mixed()
    .nullable()
    .test('null', '${path} must be null', (value) => value == null),
  { choices: [null] },
);
export const anything = typed<unknown>(mixed().nullable());

export const choice = <const V extends readonly (string | number | boolean)[]>(
  ...choices: V
): Exactly<V[number]> => typed(mixed().oneOf([...choices]), { choices });

export const nullable = <T>(schema: Exactly<T>): Exactly<T | null> => schema.nullable();
export const optional = <T>(schema: Exactly<T>): Exactly<T | undefined> => schema.optional();
export const list = <T>(of: Exactly<T>): Exactly<T[]> => typed(array(of));

/** An object with these fields and no others. */
export const shape = <F extends Record<string, Schema>>(fields: F): Exactly<Shaped<F>> =>
  typed(object(fields).exact());

/** An object with these fields, and any others. */
export const atLeast = <F extends Record<string, Schema>>(fields: F): Exactly<Shaped<F>> =>
  typed(object(fields));

/** Gives a released type's schema its name. The compiler holds the two to each other. */
export const named = <T = never>(name: string, schema: Exactly<NoInfer<T>>): Exactly<T> =>
  typed(schema, { name });

/** The schema of a released interface: a field that is missing, extra or of another type does not compile. */
export const model = <T = never>(name: string, fields: Fields<NoInfer<T>>): Exactly<T> =>
  typed(shape(fields as Record<string, Schema>), { name });

/** The same schema for each of some known fields. */
export const each = <const K extends readonly string[], S extends Schema>(
  keys: K,
  schema: S,
): Record<K[number], S> =>
  Object.fromEntries(keys.map((key) => [key, schema])) as Record<K[number], S>;

/** An object whose keys are not known beforehand. */
export const dictionary = <T>(values: Exactly<T>): Exactly<Record<string, T>> =>
  tested({ values }, (value) =>
    typeof value === 'object' && !Array.isArray(value)
      ? Object.values(value as object).flatMap((inner) => faultsOf(values, inner))
      : ['must be an object'],
  );

/** For a schema that holds itself. */
export const later = <T>(target: () => Exactly<T>): Exactly<T> =>
  tested({ target }, (value) => faultsOf(target(), value));

export const either = <M extends Schema[]>(...members: M): Exactly<TypeOf<M[number]>> =>
  tested({ members }, (value) => {
    if (members.some((member) => member.isValidSync(value, { disableStackTrace: true }))) return [];
    // The nearest member is most likely the one that was meant.
    const misses = members.map((member) => faultsOf(member, value));
    return misses.sort((a, b) => a.length - b.length)[0] ?? [];
  });

export const data = <T>(of: Exactly<T>): Exactly<{ data: T }> => typed(shape({ data: of }));

export const page = <T>(of: Exactly<T>): Exactly<{ data: T[]; total: number }> =>
  typed(shape({ data: list(of), total: whole }));
