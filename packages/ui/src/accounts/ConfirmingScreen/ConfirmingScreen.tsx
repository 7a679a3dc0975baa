import type { Submission } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import type { EmailValues } from '@houselights/contracts/schemas/accounts';
import { MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Spinner, Text } from '../../primitives';
import { rich } from '../../theme/rich';
import { AuthFrame } from '../AuthFrame/AuthFrame';
import { DemoInboxNotice } from '../AuthFrame/DemoInboxNotice';
import { ResendForm } from '../WelcomeScreen/ResendForm';

export interface ConfirmingScreenProps {
  /** Where the confirmation stands. Anything but `failed` shows a spinner. */
  confirmation: Submission;
  /** The address in the link. */
  email?: string | null;
  /** Where the request for a new link stands. */
  resend: Submission;
  /** Asks for a new link. */
  onResend: (values: EmailValues) => void;
}

/** The `/login/:token/:email` page, which the confirmation mail opens. */
export function ConfirmingScreen({
  confirmation,
  email,
  resend,
  onResend,
}: ConfirmingScreenProps): ReactNode {
  if (confirmation.status !== 'failed') {
    return (
      <AuthFrame
        icon={<Spinner label={t('Confirming')} />}
        title={t('Confirming your email')}
        lead={t('This takes a moment.')}
      />
    );
  }
  return (
    <AuthFrame icon={<MailX />} title={t('That link didn’t work')} lead={confirmation.message}>
      <ResendForm email={email} submission={resend} onSubmit={onResend} />
      {resend.status === 'succeeded' && <DemoInboxNotice />}
      <Text variant="small" tone="muted">
        {rich('Already confirmed? <link>Log in</link>', { link: <Link href="/login" /> })}
      </Text>
    </AuthFrame>
  );
}
