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
import { AuthFrame } from '../AuthFrame/AuthFrame';
import { NewPasswordFields } from '../AuthFrame/NewPasswordFields';
import { PersonFields } from '../AuthFrame/PersonFields';
import { FacebookButton } from '../FacebookButton/FacebookButton';

export interface SignUpScreenProps extends Submits<SignUpValues>, CountrySource {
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
  ...source
}: SignUpScreenProps): ReactNode {
  const { fieldMinimums } = useSite();
  return (
    <AuthFrame
      title={t('Take your seat')}
      lead={
        <>
          Already have an account? <Link href="/login">{t('Log in')}</Link>
        </>
      }
    >
      <Form
        schema={signUpSchema(fieldMinimums)}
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
        <PersonFields />
        <CountryField name="country" suggested={country} {...source} />
        <NewPasswordFields name="password" label={t('Password')} />
        <CheckboxField
          name="terms"
          label={
            <>
              I accept the{' '}
              <Link href="/terms" target="_blank">
                {t('Terms of Service')}
              </Link>{' '}
              and the{' '}
              <Link href="/privacy" target="_blank">
                {t('Privacy Policy')}
              </Link>
            </>
          }
        />
      </Form>
    </AuthFrame>
  );
}
