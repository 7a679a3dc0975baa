import { t } from '@houselights/contracts/i18n';
import { emailSchema, type EmailValues } from '@houselights/contracts/schemas/accounts';
import { MailCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Form, type Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Link, Text } from '../../primitives';
import { rich } from '../../theme/rich';
import { AuthFrame } from '../AuthFrame/AuthFrame';
import { DemoInboxNotice } from '../AuthFrame/DemoInboxNotice';
import { ResendForm } from './ResendForm';

export interface WelcomeScreenProps extends Submits<EmailValues> {
  /** Where the link went. Without it, resending asks for the address. */
  email?: string | null;
  /** Corrects a mistyped address. Without it, the page says to sign up again. */
  correction?: Submits<EmailValues>;
}

/** The `/login/user-welcome-page/` page, after sign-up. Submitting resends the link. */
export function WelcomeScreen({
  email,
  correction,
  submission,
  onSubmit,
}: WelcomeScreenProps): ReactNode {
  const [correcting, setCorrecting] = useState(false);
  return (
    <AuthFrame
      icon={<MailCheck />}
      title={t('Check your inbox')}
      lead={
        email
          ? rich('We sent a link to {email}. Open it to confirm your account, and you’re in.', {
              email: <strong dir="ltr">{email}</strong>,
            })
          : t('We sent a link to your address. Open it to confirm your account, and you’re in.')
      }
    >
      <DemoInboxNotice to={email} />
      {email ? (
        <>
          <Outcome of={submission} success={t('A new link is on its way.')} />
          <Button
            variant="secondary"
            busy={submission.status === 'busy'}
            onClick={() => onSubmit({ email })}
          >
            {t('Resend the link')}
          </Button>
        </>
      ) : (
        <ResendForm submission={submission} onSubmit={onSubmit} />
      )}
      {correction && correcting && (
        <Form
          {...correction}
          schema={emailSchema()}
          initialValues={{ email: email ?? '' }}
          submitLabel={t('Send the link there')}
        >
          <TextField
            name="email"
            label={t('Correct email')}
            type="email"
            autoComplete="email"
            autoFocus
          />
        </Form>
      )}
      {correction && !correcting && (
        <Button variant="ghost" onClick={() => setCorrecting(true)}>
          {t('Wrong address? Correct it')}
        </Button>
      )}
      {!correction && (
        <Text variant="small" tone="muted">
          {rich(
            'Mistyped your address? <link>Sign up again</link> with the same user name and password.',
            { link: <Link href="/signup" /> },
          )}
        </Text>
      )}
      <Text variant="small" tone="muted">
        {rich('Already confirmed? <link>Log in</link>', { link: <Link href="/login" /> })}
      </Text>
    </AuthFrame>
  );
}
