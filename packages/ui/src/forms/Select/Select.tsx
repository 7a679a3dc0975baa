import MuiTextField from '@mui/material/TextField';
import type { ReactNode } from 'react';

export interface SelectOption {
  value: string;
  label: string;
}

export interface SelectProps {
  /** Stands above the list. */
  label: string;
  /** The choices, in order. */
  options: readonly SelectOption[];
  /** The chosen value; empty for none. */
  value: string;
  /** Called with the chosen value. */
  onChange: (value: string) => void;
  /** Words for the empty value. Without them, it cannot be chosen. */
  placeholder?: string;
  /** The input's name. */
  name?: string;
  /** What is wrong with the choice. */
  error?: string;
}

/** Use it for one of many choices outside a Form, such as a filter. Phones show their own picker. */
export function Select({ options, placeholder, error, onChange, ...rest }: SelectProps): ReactNode {
  return (
    <MuiTextField
      {...rest}
      select
      error={Boolean(error)}
      helperText={error}
      onChange={({ target }) => onChange(target.value)}
      slotProps={{ select: { native: true } }}
    >
      {placeholder && <option value="">{placeholder}</option>}
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </MuiTextField>
  );
}
