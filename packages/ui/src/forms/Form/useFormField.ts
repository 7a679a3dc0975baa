import { useField, useFormikContext } from 'formik';
import { createContext, use } from 'react';

/** The server's messages for the fields that have not been changed since it refused them. */
export const RefusedFields = createContext<Record<string, string>>({});

interface FormField<T> {
  value: T;
  error: string | undefined;
  setValue: (value: T) => void;
  onBlur: () => void;
}

/** One field of the surrounding Form. */
export function useFormField<T = string>(name: string): FormField<T> {
  const [{ value }, { touched, error }, helpers] = useField<T>(name);
  const { submitCount } = useFormikContext();
  const refused = use(RefusedFields)[name];
  // Passing through an empty field is no mistake until the form is sent.
  const judged = submitCount > 0 || (touched && Boolean(value));
  return {
    value,
    error: (judged ? error : undefined) ?? refused,
    setValue: (next) => void helpers.setValue(next),
    onBlur: () => void helpers.setTouched(true),
  };
}
