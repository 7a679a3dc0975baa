import type { Submission } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Outcome } from '../../forms/Form/Outcome';
import { Button, Notice, Stack } from '../../primitives';

export interface EmailChange {
  /** The present address, and the one that waits for its link to be opened. */
  pending: { from: string; to: string } | null;
  /** Where resending or cancelling stands. */
  submission: Submission;
  /** Mails the link again. */
  onResend: () => void;
  /** Keeps the present address. */
  onCancel: () => void;
}

/** A change of email that is not confirmed yet. */
export function PendingEmail({ pending, submission, onResend, onCancel }: EmailChange): ReactNode {
  const disabled = submission.status === 'busy';
  return (
    <>
      {pending && (
        <Notice
          title={t('Your new email is not confirmed yet')}
          action={
            <Stack direction="row" gap={2} wrap>
              <Button
                variant="secondary"
                size="small"
                disabled={disabled}
                onClick={() => onResend()}
              >
                {t('Resend the link')}
              </Button>
              <Button variant="ghost" size="small" disabled={disabled} onClick={() => onCancel()}>
                {t('Cancel the change')}
              </Button>
            </Stack>
          }
        >
          {t(
            'Open the link that we sent to {newEmail}. Until then, your account uses {oldEmail}.',
            { newEmail: pending.to, oldEmail: pending.from },
          )}
        </Notice>
      )}
      <Outcome of={submission} />
    </>
  );
}
