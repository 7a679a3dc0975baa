import { t } from '@houselights/contracts/i18n';
import {
  emailSchema,
  loginCodeSchema,
  type EmailValues,
  type LoginCodeValues,
} from '@houselights/contracts/schemas/accounts';
import { Mail, MailCheck, MailX, Ticket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Form, type Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Link, Stack, Text } from '../../primitives';
import { rich } from '../../theme/rich';
import { AuthFrame } from '../AuthFrame/AuthFrame';
import { DemoInboxNotice } from '../AuthFrame/DemoInboxNotice';
import { DestinationCard, type LeadsBack } from '../AuthFrame/DestinationCard';

export interface MailLoginScreenProps extends Submits<EmailValues>, LeadsBack {
  /** The address in the link, or the one to start with. */
  email?: string | undefined;
  /** Where a link and a code have just gone. With it, the page asks for the code. */
  sentTo?: string | null;
  /** Logs in with the mailed code. */
  code: Submits<LoginCodeValues>;
  /** Logs in with the mailed link that opened the page. */
  link?: Submits<void> | undefined;
  /** Goes back to asking for the address. */
  onOtherAddress: () => void;
}

const address = (email: string | undefined): ReactNode => (
  <strong dir="ltr" style={{ overflowWrap: 'anywhere' }}>
    {email}
  </strong>
);

function Terms(): ReactNode {
  return (
    <Text variant="small" tone="muted">
      {rich(
        'If the address has no account yet, it gets one, under the <terms>Terms of Service</terms> and the <privacy>Privacy Policy</privacy>.',
        {
          terms: <Link href="/terms" target="_blank" />,
          privacy: <Link href="/privacy" target="_blank" />,
        },
      )}
    </Text>
  );
}

function CodeStep({
  sentTo,
  code,
  submission,
  onSubmit,
  onOtherAddress,
}: MailLoginScreenProps & { sentTo: string }): ReactNode {
  const [isResent, setResent] = useState(false);
  return (
    <AuthFrame
      icon={<MailCheck />}
      title={t('Check your inbox')}
      lead={rich('We sent a link and a code to {email}. Use either.', { email: address(sentTo) })}
    >
      <DemoInboxNotice to={sentTo} />
      <Form
        {...code}
        schema={loginCodeSchema()}
        initialValues={{ code: '' }}
        submitLabel={t('Log in')}
      >
        <TextField
          name="code"
          label={t('Code')}
          verbatim
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus
        />
      </Form>
      {isResent && <Outcome of={submission} success={t('A new link is on its way.')} />}
      <Stack gap={2}>
        <Button
          variant="secondary"
          busy={submission.status === 'busy'}
          onClick={() => {
            setResent(true);
            onSubmit({ email: sentTo });
          }}
        >
          {t('Resend the link')}
        </Button>
        <Button variant="ghost" onClick={() => onOtherAddress()}>
          {t('Wrong address? Correct it')}
        </Button>
      </Stack>
    </AuthFrame>
  );
}

/** The `/login/by-mail` page: it asks for an address and then a code, or is opened by the link. */
export function MailLoginScreen(props: MailLoginScreenProps): ReactNode {
  const { email, sentTo, link, destination, submission, onSubmit } = props;
  const [typed, setTyped] = useState<string>();
  if (sentTo) return <CodeStep {...props} sentTo={sentTo} />;
  const failure = link?.submission.status === 'failed' ? link.submission : null;
  if (link && !failure) {
    return (
      <AuthFrame
        icon={<Ticket />}
        title={t('One press, and you’re in')}
        lead={rich('This link logs you in as {email}.', { email: address(email) })}
      >
        <Button
          size="large"
          busy={link.submission.status !== 'idle'}
          onClick={() => link.onSubmit()}
        >
          {t('Continue')}
        </Button>
        <Terms />
      </AuthFrame>
    );
  }
  return (
    <AuthFrame
      icon={failure ? <MailX /> : <Mail />}
      title={failure ? t('That link didn’t work') : t('Log in by email')}
      lead={
        failure ? failure.message : t('We’ll email you a link and a code. You need no password.')
      }
    >
      <DestinationCard destination={destination} />
      <Form
        // A guest's address is known a moment after the page appears.
        key={email}
        schema={emailSchema()}
        initialValues={{ email: typed ?? email ?? '' }}
        submission={submission}
        onSubmit={(values) => {
          setTyped(values.email);
          onSubmit(values);
        }}
        submitLabel={t('Send the link')}
        actions={
          link && (
            <Button variant="ghost" onClick={() => link.onSubmit()}>
              {t('Try again')}
            </Button>
          )
        }
      >
        <TextField name="email" label={t('Email')} type="email" autoComplete="email" />
      </Form>
      <Terms />
      <Text variant="small" tone="muted">
        {rich('Have a password? <link>Use it</link>', { link: <Link href="/login" /> })}
      </Text>
    </AuthFrame>
  );
}
