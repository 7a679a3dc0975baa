import { t } from '@houselights/contracts/i18n';
import { toInternational } from '@houselights/contracts/schemas/telephone';
import type { ReactNode } from 'react';
import { TextField, type TextFieldProps } from '../TextField/TextField';

export interface TelephoneFieldProps extends Pick<TextFieldProps, 'name' | 'autoComplete'> {
  /** An ISO code. A number typed as it is dialled there gains its country code. */
  country: string;
}

/** Use it inside a Form for a telephone number from any country. */
export function TelephoneField({
  country,
  autoComplete = 'tel',
  name,
}: TelephoneFieldProps): ReactNode {
  return (
    <TextField
      name={name}
      label={t('Mobile number')}
      type="tel"
      autoComplete={autoComplete}
      placeholder="+1 212 555 0123"
      tidy={(typed) => toInternational(typed, country)}
    />
  );
}
