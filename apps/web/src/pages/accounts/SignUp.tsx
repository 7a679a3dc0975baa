import { useCountries } from '@houselights/features/countries';
import { useCurrency } from '@houselights/features/currency';
import { useDestination, useSignUp } from '@houselights/features/signIn';
import { useFacebookLogin } from '@houselights/features/social';
import { SignUpScreen } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';

export default function SignUpPage(): ReactNode {
  const { country } = useCurrency();
  const { onFacebook } = useFacebookLogin();
  return (
    <SignUpScreen
      {...useSignUp()}
      {...useCountries()}
      country={country}
      destination={useDestination()}
      onFacebook={onFacebook}
    />
  );
}
