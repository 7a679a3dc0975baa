import { t } from '@houselights/contracts/i18n';
import { addressFormOf, type AddressPrefix } from '@houselights/contracts/schemas/billing';
import { useFormikContext } from 'formik';
import { useEffect, type ReactNode } from 'react';
import { Stack } from '../../primitives';
import { CountryField } from '../CountryField/CountryField';
import type { CountrySource } from '../CountryPicker/CountryPicker';
import { FieldRow } from '../Form/layout';
import { useFormField } from '../Form/useFormField';
import { TelephoneField } from '../TelephoneField/TelephoneField';
import { TextField } from '../TextField/TextField';

const VARYING = ['state', 'city', 'zip'] as const;
type Varying = (typeof VARYING)[number];

export interface AddressFieldsProps extends CountrySource {
  /** Starts each field's name, as in `billing_city`. */
  prefix: AddressPrefix;
}

/** Use it inside a Form for a postal address, in its country's own form, and its telephone number. */
export function AddressFields({ prefix, ...source }: AddressFieldsProps): ReactNode {
  const country = useFormField(`${prefix}_country`).value;
  const { values, initialValues, setFieldValue } = useFormikContext<Record<string, string>>();
  const form = addressFormOf(country);
  const part = (name: string, token: string) => ({
    name: `${prefix}_${name}`,
    autoComplete: `${prefix} ${token}`,
  });
  // A saved address may hold a part that its country does without, such as an English county.
  const isShown = (name: Varying): boolean =>
    form[name] !== 'none' ||
    (country === initialValues[`${prefix}_country`] && Boolean(initialValues[`${prefix}_${name}`]));
  const varying = (name: Varying, label: string, token: string): ReactNode =>
    isShown(name) && (
      <TextField
        label={label}
        hint={form[name] === 'required' ? undefined : t('Optional.')}
        {...part(name, token)}
      />
    );

  // What was typed for another country must not be sent unseen.
  const unseen = VARYING.find((name) => !isShown(name) && values[`${prefix}_${name}`]);
  useEffect(() => {
    if (unseen) void setFieldValue(`${prefix}_${unseen}`, '');
  }, [prefix, unseen, setFieldValue]);

  return (
    <Stack
      role="group"
      aria-label={prefix === 'billing' ? t('billing address') : t('shipping address')}
      gap={5}
    >
      <FieldRow>
        <CountryField name={`${prefix}_country`} {...source} />
        {varying('state', t('State or region'), 'address-level1')}
      </FieldRow>
      {(isShown('city') || isShown('zip')) && (
        <FieldRow>
          {varying('city', t('City'), 'address-level2')}
          {varying('zip', t('ZIP or postcode'), 'postal-code')}
        </FieldRow>
      )}
      <TextField label={t('Address')} {...part('address', 'address-line1')} />
      <TelephoneField country={country} {...part('telephone', 'tel')} />
    </Stack>
  );
}
