import { isolate, t } from '@houselights/contracts/i18n';
import type { MailingAudience, MailingValues } from '@houselights/contracts/mailings';
import { mails } from '@houselights/contracts/mails';
import { check } from '@houselights/contracts/schemas/check';
import { mailingSchema } from '@houselights/contracts/schemas/mailings';
import { styled } from '@mui/material/styles';
import { useFormikContext } from 'formik';
import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MailPreview } from '../../backstage/MailPreview/MailPreview';
import { Form, type Drafts, type Submits } from '../../forms/Form/Form';
import { TextField } from '../../forms/TextField/TextField';
import { ConfirmModal } from '../../modals/ConfirmModal/ConfirmModal';
import { Button, Card, Heading, Stack } from '../../primitives';
import { useSite } from '../../theme';

const Columns = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 22rem), 1fr))',
  alignItems: 'start',
  gap: 24,
});

export interface Composing extends Submits<MailingValues>, Drafts {
  /** Whether a test mail is being sent. */
  testing: boolean;
  /** Sends it to its writer alone. */
  onTest: (values: MailingValues) => void;
}

function TestButton({ testing, onTest }: Pick<Composing, 'testing' | 'onTest'>): ReactNode {
  const { values, setTouched } = useFormikContext<MailingValues>();
  const test = (): void => {
    const checked = check(mailingSchema(), values);
    if ('values' in checked) onTest(checked.values);
    else void setTouched({ subject: true, message: true });
  };
  return (
    <Button variant="secondary" busy={testing} onClick={test}>
      {t('Send me a test')}
    </Button>
  );
}

function Preview({
  show,
  values,
}: Pick<MailingAudience, 'show'> & { values: MailingValues }): ReactNode {
  const site = useSite();
  const written = {
    subject: values.subject.trim() || t('Subject'),
    message: values.message.trim() || t('Your message appears here.'),
  };
  const letter = show
    ? mails.fromHost({ ...written, ...show }, site)
    : mails.newsletter(written, site);
  return (
    <Stack gap={2}>
      <Heading level={2} variant="subheading">
        {t('Preview')}
      </Heading>
      <MailPreview letter={{ ...letter, unsubscribePath: '/' }} />
    </Stack>
  );
}

/** A mail cannot be called back, so it is shown as it is typed, and sent only after a question. */
export function Composer({
  audience: { readers, show },
  submission,
  draft,
  onSubmit,
  ...test
}: Composing & { audience: MailingAudience }): ReactNode {
  const [asking, setAsking] = useState<MailingValues | null>(null);
  return (
    <Card>
      <Form
        compact
        resetOnSuccess
        schema={mailingSchema()}
        initialValues={{ subject: '', message: '' }}
        {...{ submission, draft }}
        onSubmit={setAsking}
        submitLabel={
          readers > 0
            ? t('{readers, plural, one {Send to # person} other {Send to # people}}', { readers })
            : null
        }
        actions={<TestButton {...test} />}
      >
        {(values) => (
          <Columns>
            <Stack gap={5}>
              <TextField name="subject" label={t('Subject')} />
              <TextField
                name="message"
                label={t('Message')}
                hint={t('Plain text. Each line becomes a paragraph.')}
                rows={8}
              />
            </Stack>
            <Preview show={show} values={values} />
          </Columns>
        )}
      </Form>
      {asking && (
        <ConfirmModal
          icon={<Send />}
          title={t('{readers, plural, one {Send it to # person?} other {Send it to # people?}}', {
            readers,
          })}
          message={t('“{subject}” goes out now, and cannot be called back.', {
            subject: isolate(asking.subject),
          })}
          confirmLabel={t('Send now')}
          onClose={(outcome) => {
            setAsking(null);
            if (outcome === 'success') onSubmit(asking);
          }}
        />
      )}
    </Card>
  );
}
