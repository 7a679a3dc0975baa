import { t } from '@houselights/contracts/i18n';
import {
  resetPasswordSchema,
  type ResetPasswordValues,
} from '@houselights/contracts/schemas/accounts';
import { Check, KeyRound, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Form, type Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { Button, Link, Text } from '../../primitives';
import { useSite } from '../../theme';
import { rich } from '../../theme/rich';
import { AuthFrame } from '../AuthFrame/AuthFrame';
import { NewPasswordFields } from '../AuthFrame/NewPasswordFields';

export interface ResetPasswordScreenProps extends Submits<ResetPasswordValues> {
  /** The address in the link. */
  email?: string | null;
  /** The link is known to be of no use. */
  expired?: boolean;
}

/** The `/ressetpassword` page, which the reset mail opens. */
export function ResetPasswordScreen({
  email,
  expired,
  submission,
  onSubmit,
}: ResetPasswordScreenProps): ReactNode {
  const { fieldMinimums } = useSite();
  if (submission.status === 'succeeded') {
    return (
      <AuthFrame icon={<Check />} title={t('Password changed')}>
        <Outcome of={submission} success={t('Taking you to the login page.')} />
        <Button size="large" href="/login">
          {t('Log in')}
        </Button>
      </AuthFrame>
    );
  }
  if (expired) {
    return (
      <AuthFrame
        icon={<MailX />}
        title={t('That link didn’t work')}
        lead={t('It has expired or was already used. A link works once, for an hour.')}
      >
        <Button size="large" href="/forgot-password">
          {t('Get a new link')}
        </Button>
      </AuthFrame>
    );
  }
  return (
    <AuthFrame
      icon={<KeyRound />}
      title={t('Choose a new password')}
      lead={
        email
          ? t('This logs {email} out on every device.', { email })
          : t('This logs you out on every device.')
      }
    >
      <Form
        schema={resetPasswordSchema(fieldMinimums)}
        initialValues={{ password: '', confirmPassword: '' }}
        submission={submission}
        onSubmit={onSubmit}
        submitLabel={t('Change password')}
      >
        {/* Tells a password manager whose password this is. */}
        {email && <input hidden readOnly autoComplete="username" value={email} />}
        <NewPasswordFields name="password" label={t('New password')} />
      </Form>
      <Text variant="small" tone="muted">
        {rich('Link expired? <link>Get a new one</link>', {
          link: <Link href="/forgot-password" />,
        })}
      </Text>
    </AuthFrame>
  );
}
