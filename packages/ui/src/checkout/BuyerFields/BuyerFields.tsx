import type { Business } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { businessSchema } from '@houselights/contracts/schemas/tax';
import { Building2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CountryPicker, type CountrySource } from '../../forms/CountryPicker/CountryPicker';
import { Form } from '../../forms/Form/Form';
import { TextField } from '../../forms/TextField/TextField';
import { Dialog } from '../../modals/Dialog/Dialog';
import { Button, Stack, Text } from '../../primitives';
import { Aside } from '../payment/Aside';

export interface Buyer extends CountrySource {
  /** An ISO code: a guess, until the buyer changes it. */
  country: string;
  /** Whom the invoice is made out to, if not the buyer. */
  business: Business | null;
  /** Called with both when either changes. */
  onChange: (details: { country: string; business: Business | null }) => void;
}

export interface BuyerFieldsProps extends Buyer {
  /** Leaves the country out, since a parcel's address gives it. */
  shipped?: boolean;
}

/** Put it in every form that sells something on a site that keeps tax. It needs no Form around it. */
export function BuyerFields({
  country,
  business,
  onChange,
  shipped,
  countries,
  onLoadCountries,
}: BuyerFieldsProps): ReactNode {
  const [editing, setEditing] = useState(false);
  const settle = (next: Business | null): void => {
    setEditing(false);
    onChange({ country, business: next });
  };
  return (
    <Stack gap={1}>
      {!shipped && (
        <CountryPicker
          label={t('Your country, for tax')}
          value={country}
          countries={countries}
          onLoadCountries={onLoadCountries}
          onChange={({ code }) => onChange({ country: code, business })}
        />
      )}
      <Aside icon={<Building2 />} onClick={() => setEditing(true)}>
        {business ? t('Change the business') : t('Buying for a business?')}
      </Aside>
      {business && (
        <Text variant="small" tone="muted" style={{ overflowWrap: 'anywhere' }}>
          <bdi>{business.name}</bdi> <bdi>{business.vatNumber}</bdi>
        </Text>
      )}
      {editing && (
        <Dialog
          icon={<Building2 />}
          title={t('Buying for a business?')}
          message={t('The invoice is made out to it.')}
          onDismiss={() => setEditing(false)}
        >
          <Form
            schema={businessSchema()}
            initialValues={{ name: '', vatNumber: '', address: '', ...business }}
            submission={{ status: 'idle' }}
            onSubmit={({ address, ...named }) => settle(address ? { ...named, address } : named)}
            submitLabel={t('Use these details')}
            actions={
              business && (
                <Button variant="ghost" onClick={() => settle(null)}>
                  {t('Buy as a private person')}
                </Button>
              )
            }
          >
            <TextField name="name" label={t('Business name')} autoComplete="organization" />
            <TextField name="vatNumber" label={t('VAT number')} hint={t('Optional.')} verbatim />
            <TextField name="address" label={t('Address')} hint={t('Optional.')} rows={2} />
          </Form>
        </Dialog>
      )}
    </Stack>
  );
}
