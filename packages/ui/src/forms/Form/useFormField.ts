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
  const [{ value }, { touched }, helpers] = useField<T>(name);
  const { submitCount, errors } = useFormikContext<Record<string, string>>();
  // By its whole name: the errors of a field such as `links[0].title` are not nested.
  const error = errors[name];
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
