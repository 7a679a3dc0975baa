import type { TwoFactorProvider } from '@houselights/contracts/accounts';
import type { Submission } from '@houselights/contracts/api';
import { AUTHENTICATOR_STEP_S, EMAIL_OTP_TTL_S } from '@houselights/contracts/constants';
import { t } from '@houselights/contracts/i18n';
import { backupCodeSchema, twoFactorSchema } from '@houselights/contracts/schemas/accounts';
import { CODE_ERROR_MESSAGES, CodeError } from '@houselights/contracts/signIn';
import { useState, type ReactNode } from 'react';
import { CodeField } from '../../forms/CodeField/CodeField';
import { Form } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { Button, Link, Notice, Stack, Text } from '../../primitives';
import { useSite } from '../../theme';
import { rich } from '../../theme/rich';

export interface CodeEntry {
  /** Where the code comes from. */
  provider: TwoFactorProvider;
  /** Where the last code stands. A failure's message appears under the field. */
  submission: Submission;
  /** Called with six digits, or a backup code in capitals with no dashes. */
  onSubmit: (code: string) => void;
  /** Asks for a new email code. */
  onResend: () => void;
  /** Where that request stands. */
  resend?: Submission;
}

interface TwoFactorFormProps extends CodeEntry {
  /** Whether a backup code is asked for. */
  backup?: boolean;
  /** Without it, no backup code is offered. */
  onBackup?: (backup: boolean) => void;
  autoFocus?: boolean;
}

/** The refusals after which a mailed code is replaced, reworded for a code that never is. */
const ofABackupCode = () =>
  new Map<string, string>([
    [
      CODE_ERROR_MESSAGES[CodeError.invalid],
      t('This backup code is wrong or was already used. Check it, or try another.'),
    ],
    [
      CODE_ERROR_MESSAGES[CodeError.expired],
      t('That took too long. Your backup code is still unused: confirm it again.'),
    ],
  ]);

/** The code field with its resend and backup-code buttons. */
export function TwoFactorForm({
  provider,
  submission,
  onSubmit,
  onResend,
  resend,
  backup = false,
  onBackup,
  autoFocus,
}: TwoFactorFormProps): ReactNode {
  const { demo } = useSite();
  const [sentBackup, setSentBackup] = useState(false);
  // What was wrong with one kind of code is not said of the other.
  const said = submission.status === 'failed' && sentBackup === backup ? submission.message : '';
  const failure = (backup && ofABackupCode().get(said)) || said;
  const isReplaced = submission.status === 'failed' && ofABackupCode().has(submission.message);
  const mailed = provider === 'EMAIL' && !backup;
  const lifetime = mailed
    ? t('{seconds, plural, one {It expires in # second.} other {It expires in # seconds.}}', {
        seconds: EMAIL_OTP_TTL_S,
      })
    : t('{seconds, plural, one {It changes every # second.} other {It changes every # seconds.}}', {
        seconds: AUTHENTICATOR_STEP_S,
      });
  return (
    <Form
      key={String(backup)}
      schema={backup ? backupCodeSchema() : twoFactorSchema()}
      initialValues={{ twoFAcode: '' }}
      submission={
        failure
          ? { status: 'failed', message: failure, fields: { twoFAcode: failure } }
          : submission.status === 'failed'
            ? { status: 'idle' }
            : submission
      }
      onSubmit={({ twoFAcode }) => {
        setSentBackup(backup);
        onSubmit(twoFAcode);
      }}
      submitLabel={t('Confirm')}
      actions={
        (mailed || onBackup) && (
          <Stack direction="row" justify="center" gap={1} wrap>
            {mailed && (
              <Button
                variant="ghost"
                size="small"
                busy={resend?.status === 'busy'}
                onClick={() => onResend()}
              >
                {t('Resend code')}
              </Button>
            )}
            {onBackup && (
              <Button variant="ghost" size="small" onClick={() => onBackup(!backup)}>
                {backup ? t('Use a 6-digit code') : t('Use a backup code')}
              </Button>
            )}
          </Stack>
        )
      }
    >
      <CodeField
        name="twoFAcode"
        otp={!backup}
        autoFocus={autoFocus}
        label={backup ? t('Backup code') : t('6-digit code')}
        hint={backup ? t('Each backup code works once.') : lifetime}
      />
      {mailed && isReplaced && (
        <Notice>{t('We have emailed you a new code. The earlier one no longer works.')}</Notice>
      )}
      {mailed && demo && (
        <Text variant="small" tone="muted">
          {rich('In this demo, mail arrives in the <link>demo inbox</link>.', {
            // A new tab, because leaving this page would abandon the code.
            link: <Link href={demo.inboxPath} target="_blank" />,
          })}
        </Text>
      )}
      <Outcome of={resend} success={t('A new code is on its way.')} />
    </Form>
  );
}
