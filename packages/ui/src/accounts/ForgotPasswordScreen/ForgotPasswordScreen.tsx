import { t } from '@houselights/contracts/i18n';
import { emailSchema, type EmailValues } from '@houselights/contracts/schemas/accounts';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Form, type Submits } from '../../forms/Form/Form';
import { withSuccess } from '../../forms/Form/withSuccess';
import { TextField } from '../../forms/TextField/TextField';
import { Link, Text } from '../../primitives';
import { rich } from '../../theme/rich';
import { AuthFrame } from '../AuthFrame/AuthFrame';
import { DemoInboxNotice } from '../AuthFrame/DemoInboxNotice';

export type ForgotPasswordScreenProps = Submits<EmailValues>;

/** The `/forgot-password` page. */
export function ForgotPasswordScreen({
  submission,
  onSubmit,
}: ForgotPasswordScreenProps): ReactNode {
  return (
    <AuthFrame
      icon={<KeyRound />}
      title={t('Forgot your password?')}
      lead={t('We’ll email you a link to choose a new one.')}
    >
      <Form
        schema={emailSchema()}
        initialValues={{ email: '' }}
        submission={withSuccess(
          submission,
          t('If that address has an account, a link is on its way.'),
        )}
        onSubmit={onSubmit}
        submitLabel={t('Send the link')}
      >
        <TextField name="email" label={t('Email')} type="email" autoComplete="email" />
      </Form>
      {submission.status === 'succeeded' && <DemoInboxNotice />}
      <Text variant="small" tone="muted">
        {rich('Remembered it? <link>Log in</link>', { link: <Link href="/login" /> })}
      </Text>
    </AuthFrame>
  );
}
