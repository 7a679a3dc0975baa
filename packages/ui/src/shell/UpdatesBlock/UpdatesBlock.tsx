import type { Submission } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { MailOpen } from 'lucide-react';
import { useId, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { Button, Heading, Link, Notice, Text } from '../../primitives';
import { sizes, useSite, vars } from '../../theme';
import { Promo } from './Promo';

const Form = styled('form')({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 8,
  maxWidth: 520,
  '& input': {
    flex: '999 1 12.5rem',
    minWidth: 0,
    minHeight: sizes.target,
    paddingInline: 18,
    border: `1px solid ${vars.color.borderStrong}`,
    borderRadius: `calc(${vars.radius.large} * 1.5)`,
    backgroundColor: vars.color.background,
    color: vars.color.text,
    '&::placeholder': { color: vars.color.textMuted },
    '&[aria-invalid="true"]': { borderColor: vars.color.danger },
  },
  '& button': { flexGrow: 1 },
  '& p': { width: '100%' },
});

export interface UpdatesBlockProps {
  /** Where the request stands. */
  submission: Submission;
  /** Called with a well-formed address. */
  onSubmit: (email: string) => void;
}

/** Use it as a layout's `updates` block. It is on the first load of most pages, so it uses no form library. */
export function UpdatesBlock({ submission, onSubmit }: UpdatesBlockProps): ReactNode {
  const { demo } = useSite();
  const errorId = useId();
  const field = useRef<HTMLInputElement>(null);
  const [malformed, setMalformed] = useState(false);
  const refusal =
    submission.status === 'failed' ? (submission.fields?.email ?? submission.message) : undefined;
  const error = malformed ? t('Incorrect email format.') : refusal;

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const input = field.current;
    if (!input || submission.status === 'busy') return;
    setMalformed(!input.validity.valid);
    if (input.validity.valid) onSubmit(input.value.trim());
    else input.focus();
  };

  return (
    <Promo>
      <MailOpen />
      <Heading level={2}>{t('Sign up for updates')}</Heading>
      <Text tone="muted">{t('Hear about new shows first. Leave whenever you like.')}</Text>
      {submission.status === 'succeeded' ? (
        <Notice
          tone="success"
          action={demo && <Link href={demo.inboxPath}>{t('Open the demo inbox')}</Link>}
        >
          {submission.message ?? t('Check your mail for a link to confirm.')}
        </Notice>
      ) : (
        <Form noValidate onSubmit={submit}>
          <input
            ref={field}
            type="email"
            dir="ltr"
            required
            autoComplete="email"
            aria-label={t('Your address for updates')}
            placeholder={t('you@example.com')}
            aria-invalid={Boolean(error)}
            aria-describedby={error && errorId}
            onChange={() => setMalformed(false)}
          />
          <Button type="submit" busy={submission.status === 'busy'}>
            {t('Keep me posted')}
          </Button>
          {error && (
            <Text id={errorId} role="alert" variant="small" tone="danger">
              {error}
            </Text>
          )}
        </Form>
      )}
    </Promo>
  );
}
