import { siteCurrency } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { converts } from '@houselights/contracts/money';
import { useCountries } from '@houselights/features/countries';
import { useCurrency } from '@houselights/features/currency';
import { useUser } from '@houselights/features/session';
import { CountryPicker } from '@houselights/ui/forms';
import type { ReactNode } from 'react';

/** The side panels' picker. A signed-in user's country belongs to their account. */
export function SiteCountry(): ReactNode {
  const user = useUser();
  const { country, currency, pickCountry } = useCurrency();
  return (
    <CountryPicker
      {...useCountries()}
      value={user?.country ?? country}
      onChange={({ code }) => pickCountry(code)}
      disabled={user !== null}
      hint={
        user
          ? t('Change it in My Account, under Billing.')
          : converts(currency)
            ? t('You pay in {real}. Amounts in {id} are approximate.', {
                real: siteCurrency(),
                id: currency.id,
              })
            : t('Prices are shown in {id}.', { id: siteCurrency() })
      }
    />
  );
}
