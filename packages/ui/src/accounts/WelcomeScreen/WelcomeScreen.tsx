import type { EmailValues } from '@houselights/contracts/schemas/accounts';
import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { Button, Link, Text } from '../../primitives';
import { AuthFrame } from '../AuthFrame/AuthFrame';
import { DemoInboxNotice } from '../AuthFrame/DemoInboxNotice';
import { ResendForm } from './ResendForm';

export interface WelcomeScreenProps extends Submits<EmailValues> {
  /** Where the link went. Without it, resending asks for the address. */
  email?: string | null;
}

/** The `/login/user-welcome-page/` page, after sign-up. Submitting resends the link. */
export function WelcomeScreen({ email, submission, onSubmit }: WelcomeScreenProps): ReactNode {
  return (
    <AuthFrame
      icon={<MailCheck />}
      title="Check your inbox"
      lead={
        <>
          We sent a link to {email ? <strong>{email}</strong> : 'your address'}. Open it to confirm
          your account, and you’re in.
        </>
      }
    >
      <DemoInboxNotice to={email} />
      {email ? (
        <>
          <Outcome of={submission} success="A new link is on its way." />
          <Button
            variant="secondary"
            busy={submission.status === 'busy'}
            onClick={() => onSubmit({ email })}
          >
            Resend the link
          </Button>
        </>
      ) : (
        <ResendForm submission={submission} onSubmit={onSubmit} />
      )}
      <Text variant="small" tone="muted">
        Already confirmed? <Link href="/login">Log in</Link>
      </Text>
    </AuthFrame>
  );
}
