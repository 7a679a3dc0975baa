import { ValidationError, type Schema } from 'yup';
import { messageOf } from './faults';

export type Checked<T> = { values: T; errors?: undefined } | { errors: Record<string, string> };

/** The cleaned values, or one message for each field that is wrong. */
export function check<T>(schema: Schema<T>, input: unknown): Checked<T> {
  try {
    return { values: schema.validateSync(input, { abortEarly: false, stripUnknown: true }) };
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    const errors: Record<string, string> = {};
    for (const fault of error.inner) errors[fault.path ?? ''] ??= messageOf(fault);
    return { errors };
  }
}
