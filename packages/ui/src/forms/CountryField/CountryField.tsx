import type { ReactNode } from 'react';
import { CountryPicker, type CountrySource } from '../CountryPicker/CountryPicker';
import { useFormField } from '../Form/useFormField';

export interface CountryFieldProps extends CountrySource {
  /** The key in the form's values, which holds an ISO code. */
  name: string;
}

/** Use it inside a Form to choose a country. */
export function CountryField({ name, ...source }: CountryFieldProps): ReactNode {
  const { value, error, setValue } = useFormField(name);
  return (
    <CountryPicker
      {...source}
      value={value}
      error={error}
      onChange={({ code }) => setValue(code)}
    />
  );
}
