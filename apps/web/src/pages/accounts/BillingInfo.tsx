import { useAccountCountry, useAddresses } from '@houselights/features/account';
import { useCountries } from '@houselights/features/countries';
import { useUser } from '@houselights/features/session';
import { AccountScreen, BillingSection, CountrySection } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';

export default function BillingInfoPage(): ReactNode {
  const user = useUser();
  const countries = useCountries();
  const country = useAccountCountry();
  return (
    <AccountScreen tab="billing-info">
      {user && <CountrySection {...country} {...countries} country={user.country} />}
      <BillingSection {...useAddresses()} {...countries} />
    </AccountScreen>
  );
}
