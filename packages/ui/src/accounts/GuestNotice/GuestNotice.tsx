import type { Guest } from '@houselights/contracts/accounts';
import { t } from '@houselights/contracts/i18n';
import { emailSchema, type EmailValues } from '@houselights/contracts/schemas/accounts';
import { useState, type ReactNode } from 'react';
import { Form, type Submits } from '../../forms/Form/Form';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Notice, Stack } from '../../primitives';
import { sizes } from '../../theme';
import { rich } from '../../theme/rich';

export interface GuestNoticeProps extends Guest, Submits<EmailValues> {}

/** Tells someone with no account where their ticket went, and lets them correct the address. */
export function GuestNotice({ email, adopted, ...form }: GuestNoticeProps): ReactNode {
  // Holding the address that is being corrected closes the form once it has changed.
  const [correcting, setCorrecting] = useState<string | null>(null);
  const address = (
    <strong dir="ltr" style={{ overflowWrap: 'anywhere' }}>
      {email}
    </strong>
  );
  if (adopted) {
    return (
      <Notice>
        {rich('Your ticket is now in the account of {email}. It still works in this browser.', {
          email: address,
        })}
      </Notice>
    );
  }
  const isOpen = correcting === email;
  return (
    <Stack gap={3} style={{ maxWidth: sizes.prose }}>
      <Notice
        tone={correcting && !isOpen ? 'success' : 'info'}
        action={
          !isOpen && (
            <Button variant="secondary" size="small" onClick={() => setCorrecting(email)}>
              {t('Wrong address? Correct it')}
            </Button>
          )
        }
      >
        {rich('Your ticket went to {email}. Log in with that address to watch on another device.', {
          email: address,
        })}
      </Notice>
      {isOpen && (
        <Form
          {...form}
          compact
          schema={emailSchema()}
          initialValues={{ email }}
          onSubmit={(values) =>
            values.email.toLowerCase() === email.toLowerCase()
              ? setCorrecting(null)
              : form.onSubmit(values)
          }
          submitLabel={t('Send it there')}
          actions={
            <Button variant="ghost" onClick={() => setCorrecting(null)}>
              {t('Cancel')}
            </Button>
          }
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
    </Stack>
  );
}
