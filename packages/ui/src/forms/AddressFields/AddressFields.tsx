import type { AddressPrefix } from '@houselights/contracts/schemas/billing';
import type { ReactNode } from 'react';
import { Stack } from '../../primitives';
import { CountryField } from '../CountryField/CountryField';
import type { CountrySource } from '../CountryPicker/CountryPicker';
import { FieldRow } from '../Form/layout';
import { useFormField } from '../Form/useFormField';
import { TelephoneField } from '../TelephoneField/TelephoneField';
import { TextField } from '../TextField/TextField';

export interface AddressFieldsProps extends CountrySource {
  /** Starts each field's name, as in `billing_city`. */
  prefix: AddressPrefix;
}

/** Use it inside a Form for a postal address and its telephone number. */
export function AddressFields({ prefix, ...source }: AddressFieldsProps): ReactNode {
  const country = useFormField(`${prefix}_country`).value;
  const part = (name: string, token: string) => ({
    name: `${prefix}_${name}`,
    autoComplete: `${prefix} ${token}`,
  });
  return (
    <Stack role="group" aria-label={`${prefix} address`} gap={5}>
      <FieldRow>
        <CountryField name={`${prefix}_country`} {...source} />
        <TextField label="State or region" {...part('state', 'address-level1')} />
      </FieldRow>
      <FieldRow>
        <TextField label="City" {...part('city', 'address-level2')} />
        <TextField label="ZIP or postcode" {...part('zip', 'postal-code')} />
      </FieldRow>
      <TextField label="Address" {...part('address', 'address-line1')} />
      <TelephoneField country={country} {...part('telephone', 'tel')} />
    </Stack>
  );
}
