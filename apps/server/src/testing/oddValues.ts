/** Odd values, and what a call's published schema says of each. */
export interface FieldSchema {
  type?: string | string[];
  enum?: unknown[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

/** No field may hold these, whatever its type. */
export const UNSTORABLE: [unknown, string][] = [
  ['a\0b', 'contains a character that is not text.'],
  ['\ud800', 'contains a character that is not text.'],
  [JSON.parse('['.repeat(40) + ']'.repeat(40)), 'is nested too deeply.'],
];

export const ODD_TEXTS = [
  ...['constructor', '__proto__', 'NaN', 'Infinity', '1e400', '9'.repeat(400), '0x'],
  ...['\u202eevil', 'İ'.repeat(90), '👩‍👩‍👧‍👦'.repeat(300), 'x'.repeat(20_000)],
  ...["'; --", '%', '\\', '../..', '<script>'],
  ...['0000-00-00', '+275760-09-13T00:00:00Z', '99/99/9999'],
];

export const ODD_VALUES: unknown[] = [
  ...[null, true, '', ' ', [], {}, [[]], [null], { length: 1 }, { toString: 1 }],
  ...[0, -1, 1.5, 2 ** 31, 2 ** 53, 1e308, -1e308],
  ...ODD_TEXTS,
];

/**
 * Whether the schema rules a value out. Forms send everything as text, so a number, a truth value
 * and their text count as one. A value that fits may still break a rule that no schema can state.
 */
export function breaks(schema: FieldSchema, value: unknown): boolean {
  const types = [schema.type].flat();
  if (value === null) return !types.includes('null');
  if (Array.isArray(value)) return !types.includes('array') || value.length > 0;
  if (typeof value === 'object') return !types.includes('object');
  if (types.includes('array') || types.includes('object')) return true;
  const text = String(value).trim();
  if (types.includes('boolean')) return !['true', '0'].includes(text);
  if (schema.enum) return !schema.enum.map(String).includes(text);
  if (types.includes('string'))
    return text.length > (schema.maxLength ?? Infinity) || !RegExp(schema.pattern ?? '').test(text);
  const number = text === '' ? NaN : Number(text);
  const { minimum = -Number.MAX_VALUE, maximum = Number.MAX_VALUE } = schema;
  const inRange = number >= minimum && number <= maximum;
  return !inRange || (types.includes('integer') && !Number.isInteger(number));
}
