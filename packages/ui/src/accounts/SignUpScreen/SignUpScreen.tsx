import { DEFAULT_COUNTRY } from '@houselights/contracts/accounts';
import { t } from '@houselights/contracts/i18n';
import { signUpSchema, type SignUpValues } from '@houselights/contracts/schemas/accounts';
import type { ReactNode } from 'react';
import { CheckboxField } from '../../forms/CheckboxField/CheckboxField';
import { CountryField } from '../../forms/CountryField/CountryField';
import type { CountrySource } from '../../forms/CountryPicker/CountryPicker';
import { Form, type Submits } from '../../forms/Form/Form';
import { Link } from '../../primitives';
import { useSite } from '../../theme';
import { rich } from '../../theme/rich';
import { AuthFrame } from '../AuthFrame/AuthFrame';
import { DestinationCard, type LeadsBack } from '../AuthFrame/DestinationCard';
import { NewPasswordFields } from '../AuthFrame/NewPasswordFields';
import { PersonFields } from '../AuthFrame/PersonFields';
import { FacebookButton } from '../FacebookButton/FacebookButton';

export interface SignUpScreenProps extends Submits<SignUpValues>, CountrySource, LeadsBack {
  /** Starts Facebook login. */
  onFacebook: () => void;
  /** The country to start with, as an ISO code or a name. */
  country?: string;
}

/** The `/signup` page. */
export function SignUpScreen({
  submission,
  onSubmit,
  onFacebook,
  country,
  destination,
  ...source
}: SignUpScreenProps): ReactNode {
  const { fieldMinimums, unasked } = useSite();
  return (
    <AuthFrame
      title={t('Take your seat')}
      lead={rich('Already have an account? <link>Log in</link>', { link: <Link href="/login" /> })}
    >
      <DestinationCard destination={destination} />
      <Form
        schema={signUpSchema(fieldMinimums, unasked)}
        initialValues={{
          email: '',
          userName: '',
          birthDate: '',
          gender: '',
          password: '',
          confirmPassword: '',
          country: country || DEFAULT_COUNTRY.code,
          terms: false,
        }}
        submission={submission}
        onSubmit={onSubmit}
        submitLabel={t('Create account')}
        actions={<FacebookButton onClick={onFacebook} />}
      >
        <PersonFields without={unasked} />
        <CountryField name="country" suggested={country} {...source} />
        <NewPasswordFields name="password" label={t('Password')} />
        <CheckboxField
          name="terms"
          label={rich(
            'I accept the <terms>Terms of Service</terms> and the <privacy>Privacy Policy</privacy>',
            {
              terms: <Link href="/terms" target="_blank" />,
              privacy: <Link href="/privacy" target="_blank" />,
            },
          )}
        />
      </Form>
    </AuthFrame>
  );
}
