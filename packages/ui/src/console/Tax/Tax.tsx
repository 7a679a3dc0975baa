import { DEFAULT_COUNTRY } from '@houselights/contracts/accounts';
import { t } from '@houselights/contracts/i18n';
import { pricesSchema, sellerSchema, type PricesValues } from '@houselights/contracts/schemas/tax';
import type { Seller, TaxSetup } from '@houselights/contracts/tax';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { Panel, Sections } from '../../backstage/Backstage/Backstage';
import { EditForm, type Edits } from '../../backstage/EditForm/EditForm';
import type { Fetched } from '../../backstage/Records/Records';
import {
  CountryField,
  FieldRow,
  RadioField,
  SelectField,
  TextField,
  type Submits,
} from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { zoneOptions } from '../../forms/Select/zoneOptions';
import { Stack } from '../../primitives';
import { Rates, type RateActs } from './Rates';

export interface TaxProps extends Fetched<TaxSetup>, RateActs {
  /** Who sells, as invoices say it. */
  seller: Edits<Seller>;
  /** Whether prices include tax. */
  prices: Submits<PricesValues>;
}

function withGuesses(saved: Seller): Seller {
  if (saved.name) return { ...saved, timeZone: saved.timeZone || 'UTC' };
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return { ...saved, country: DEFAULT_COUNTRY.code, timeZone };
}

/** The seller's details, and the tax on each country's sales. */
export function Tax({ value, onRetry, seller, prices, ...acts }: TaxProps): ReactNode {
  const { countries, onLoadCountries } = acts;
  return (
    <Panel
      title={t('Tax')}
      lead={t('Changes apply to new orders. Ask a tax adviser which rates you owe.')}
    >
      <Loaded value={value} skeleton={[400, 140, 200]} onRetry={onRetry}>
        {(saved) => {
          const details = withGuesses(saved.seller);
          return (
            <Stack gap={10}>
              <Sections>
                <AccountSection title={t('Seller')} lead={t('On every invoice and credit note.')}>
                  <EditForm
                    {...seller}
                    compact
                    schema={sellerSchema()}
                    initialValues={details}
                    submitLabel={t('Save seller')}
                  >
                    <TextField name="name" label={t('Business name')} />
                    <TextField name="address" label={t('Address')} rows={3} />
                    <FieldRow>
                      <CountryField name="country" {...{ countries, onLoadCountries }} />
                      <SelectField
                        name="timeZone"
                        label={t('Time zone')}
                        options={zoneOptions(details.timeZone)}
                      />
                    </FieldRow>
                    <TextField
                      name="vatNumber"
                      label={t('VAT number')}
                      hint={t(
                        'With an EU number, businesses in other EU states are reverse-charged.',
                      )}
                      verbatim
                    />
                    <TextField
                      name="note"
                      label={t('Note')}
                      hint={t('Printed at the foot, such as your entry in a company register.')}
                      rows={2}
                    />
                  </EditForm>
                </AccountSection>
                <AccountSection title={t('Prices')} lead={t('Buyers see the tax before they pay.')}>
                  <EditForm<PricesValues>
                    {...prices}
                    compact
                    schema={pricesSchema()}
                    initialValues={{ tax: saved.included ? 'included' : 'added' }}
                    submitLabel={t('Save prices')}
                  >
                    <RadioField
                      name="tax"
                      label={t('The prices on the site')}
                      optionWidth={200}
                      options={[
                        { value: 'included', label: t('Include tax') },
                        { value: 'added', label: t('Have tax added at checkout') },
                      ]}
                    />
                  </EditForm>
                </AccountSection>
              </Sections>
              <Rates {...acts} rates={saved.rates} home={details.country} />
            </Stack>
          );
        }}
      </Loaded>
    </Panel>
  );
}
