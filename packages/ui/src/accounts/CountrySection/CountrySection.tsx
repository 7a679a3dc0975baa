import { t, voice } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { CountryPicker, type CountrySource } from '../../forms/CountryPicker/CountryPicker';
import type { Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { useDisplay } from '../../theme';
import { AccountSection } from '../AccountSection/AccountSection';

export interface CountrySectionProps extends Submits<string>, CountrySource {
  /** The account's country, as an ISO code. */
  country: string;
}

/** The country that sets the currency of shown prices, on `/user/billing-info`. Choosing one saves it. */
export function CountrySection({
  country,
  submission,
  onSubmit,
  ...source
}: CountrySectionProps): ReactNode {
  const { currency } = useDisplay();
  const name = new Intl.DisplayNames(voice().locale, { type: 'currency' }).of(currency.id);
  return (
    <AccountSection
      title={t('Country and currency')}
      lead={t('Beside each price, you see about what it comes to in your country’s currency.')}
    >
      <CountryPicker
        {...source}
        label={t('Your country')}
        hint={t('Currency: {name} ({symbol})', { name, symbol: currency.symbol })}
        value={country}
        onChange={({ code }) => onSubmit(code)}
      />
      <Outcome of={submission} success={t('Your country is saved.')} />
    </AccountSection>
  );
}
