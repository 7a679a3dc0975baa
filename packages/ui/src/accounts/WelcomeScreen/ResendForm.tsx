import { t } from '@houselights/contracts/i18n';
import { emailSchema, type EmailValues } from '@houselights/contracts/schemas/accounts';
import type { ReactNode } from 'react';
import { Form, type Submits } from '../../forms/Form/Form';
import { withSuccess } from '../../forms/Form/withSuccess';
import { TextField } from '../../forms/TextField/TextField';

/** Asks where to send a new confirmation link. */
export function ResendForm({
  email,
  submission,
  onSubmit,
}: Submits<EmailValues> & { email?: string | null }): ReactNode {
  return (
    <Form
      schema={emailSchema()}
      initialValues={{ email: email ?? '' }}
      submission={withSuccess(
        submission,
        t('If that address has an account, we have emailed it what to do next.'),
      )}
      onSubmit={onSubmit}
      submitLabel={t('Resend the link')}
    >
      <TextField name="email" label={t('Email')} type="email" autoComplete="email" />
    </Form>
  );
}
