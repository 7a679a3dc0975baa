import { ErrorCode } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { loginSchema, type LoginValues } from '@houselights/contracts/schemas/accounts';
import { emailNotConfirmedMessage, MAIL_LOGIN_PATH } from '@houselights/contracts/signIn';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { CheckboxField } from '../../forms/CheckboxField/CheckboxField';
import { Form, type Submits } from '../../forms/Form/Form';
import { PasswordField } from '../../forms/PasswordField/PasswordField';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Card, Link, Notice, Stack, Text } from '../../primitives';
import { up, useSite } from '../../theme';
import { rich } from '../../theme/rich';
import { AuthFrame } from '../AuthFrame/AuthFrame';
import { DestinationCard, type LeadsBack } from '../AuthFrame/DestinationCard';
import { FacebookButton } from '../FacebookButton/FacebookButton';
import { AccountOffer } from '../GuestNotice/AccountOffer';

function reasonFor(errorCode: number): string {
  if (errorCode === ErrorCode.sessionRevoked)
    return t('Your session has ended. Please log in again.');
  return errorCode === ErrorCode.emailNotConfirmed
    ? emailNotConfirmedMessage()
    : t('Please log in to continue.');
}

/** The demo's accounts come labelled in English. */
const demoLabel = (label: string): string =>
  ({ Viewer: t('Viewer'), Subscriber: t('Subscriber'), Artist: t('Artist'), Admin: t('Admin') })[
    label
  ] ?? label;

const Accounts = styled('div')({
  display: 'grid',
  gridTemplateColumns: '1fr 1fr',
  gap: 8,
  marginTop: 12,
  [up.sm]: { gridTemplateColumns: 'repeat(4, auto)' },
});

export interface LoginScreenProps extends Submits<LoginValues>, LeadsBack {
  /** The address under which this browser has bought as a guest. */
  guestEmail?: string | undefined;
  /** Starts Facebook login. */
  onFacebook: () => void;
  /** The address's `error-code`, which says why the visitor is here. */
  errorCode?: string | number | null;
  /** The visitor has just deleted their account. */
  accountDeleted?: boolean;
}

/** The `/login` page. In the demo, each of its accounts submits the form with one click. */
export function LoginScreen({
  submission,
  onSubmit,
  onFacebook,
  errorCode,
  accountDeleted,
  destination,
  guestEmail,
}: LoginScreenProps): ReactNode {
  const { name, demo, fieldMinimums } = useSite();
  return (
    <AuthFrame
      title={t('Welcome back')}
      lead={rich('New to {siteName}? <link>Create an account</link>', {
        siteName: name,
        link: <Link href="/signup" />,
      })}
    >
      <DestinationCard destination={destination} />
      {guestEmail && <AccountOffer email={guestEmail} />}
      {accountDeleted && (
        <Notice tone="success">
          {t('Your account is deleted. We have emailed you a confirmation.')}
        </Notice>
      )}
      {errorCode ? <Notice tone="warning">{reasonFor(Number(errorCode))}</Notice> : null}
      <Form
        schema={loginSchema(fieldMinimums)}
        initialValues={{ emailOrName: '', password: '', remember: true }}
        submission={submission}
        onSubmit={onSubmit}
        submitLabel={t('Log in')}
        actions={
          <>
            <Button variant="secondary" fullWidth href={MAIL_LOGIN_PATH}>
              {t('Email me a link instead')}
            </Button>
            <FacebookButton onClick={onFacebook} />
          </>
        }
      >
        <TextField
          name="emailOrName"
          label={t('Email or user name')}
          verbatim
          inputMode="email"
          autoComplete="username"
        />
        <PasswordField name="password" label={t('Password')} autoComplete="current-password" />
        <Stack direction="row" justify="space-between" wrap>
          <CheckboxField name="remember" label={t('Remember me')} />
          <Text variant="small">
            <Link href="/forgot-password">{t('Forgot password?')}</Link>
          </Text>
        </Stack>
      </Form>
      {submission.status === 'failed' && submission.message === emailNotConfirmedMessage() && (
        <Text variant="small" tone="muted">
          {rich('Can’t find the email? <link>Get a new link</link>', {
            link: <Link href="/login/user-welcome-page/" />,
          })}
        </Text>
      )}
      <Text variant="small" tone="muted">
        {rich('On a TV or headset? <link>Log in with your phone</link>', {
          link: <Link href="/tv" />,
        })}
      </Text>
      {demo && (
        <Card padding="compact" role="group" aria-label={t('Demo accounts')}>
          <Text variant="overline" tone="muted">
            {t('Or try a demo account')}
          </Text>
          <Accounts>
            {demo.accounts.map(({ label, email, password }) => (
              <Button
                key={email}
                variant="secondary"
                size="small"
                onClick={() =>
                  submission.status !== 'busy' &&
                  onSubmit({ emailOrName: email, password, remember: true })
                }
              >
                {demoLabel(label)}
              </Button>
            ))}
          </Accounts>
        </Card>
      )}
    </AuthFrame>
  );
}
