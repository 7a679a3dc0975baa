import { t } from '@houselights/contracts/i18n';
import type { Invitation } from '@houselights/contracts/lineUps';
import { planOf } from '@houselights/contracts/plans';
import { acceptanceSchema } from '@houselights/contracts/schemas/lineUps';
import { MailQuestion, MicVocal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fetched } from '../../backstage/Records/Records';
import { CheckboxField, Form, type Submits } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Card, EmptyState, Heading, Page, Stack, Text } from '../../primitives';
import { useSite } from '../../theme';
import { asPercent } from '../LineUp/Earners';

export interface InvitationScreenProps extends Fetched<Invitation> {
  /** The address of whoever is logged in. */
  email: string;
  /** Accepts it. */
  accept: Submits<{ rights: boolean }>;
}

function Closed({ state, email }: Pick<Invitation, 'state'> & { email: string }): ReactNode {
  if (state === 'artist') {
    return (
      <EmptyState
        level={1}
        icon={<MicVocal />}
        title={t('You are an artist already.')}
        action={<Button href="/studio">{t('Open your studio')}</Button>}
      />
    );
  }
  return (
    <EmptyState
      level={1}
      icon={<MailQuestion />}
      title={state === 'expired' ? t('This invitation has run out') : t('No invitation is waiting')}
      message={
        state === 'expired'
          ? t('Ask whoever invited you to send it again.')
          : t('There is none for {email}. It was revoked, or sent to another address.', { email })
      }
      action={<Button href="/">{t('Back to the show')}</Button>}
    />
  );
}

/** Where the mail that invites an artist leads. */
export function InvitationScreen({
  value,
  onRetry,
  email,
  accept,
}: InvitationScreenProps): ReactNode {
  const site = useSite();
  return (
    <Page>
      <Loaded value={value} skeleton={[320]} onRetry={onRetry}>
        {({ state, terms }) =>
          terms ? (
            <Card style={{ maxWidth: 560, width: '100%', marginInline: 'auto' }}>
              <Stack>
                <Heading level={1}>{t('Join as {title}', { title: terms.title })}</Heading>
                <Text>
                  {t(
                    'You get a star page and a studio, where you can publish your work and see what it earns.',
                  )}
                </Text>
                <Text>
                  {t('The site takes {percent} of your sales, and nothing of tips.', {
                    percent: asPercent(terms.operatorPercent / 100),
                  })}
                </Text>
                {terms.plan && (
                  <Text>
                    {t('It comes with one term of the {name} plan.', {
                      name: planOf(site, terms.plan).name,
                    })}
                  </Text>
                )}
                <Form
                  {...accept}
                  schema={acceptanceSchema()}
                  initialValues={{ rights: false }}
                  submitLabel={t('Accept the invitation')}
                >
                  <CheckboxField
                    name="rights"
                    label={t('I hold the rights to what I will publish')}
                  />
                </Form>
              </Stack>
            </Card>
          ) : (
            <Closed state={state} email={email} />
          )
        }
      </Loaded>
    </Page>
  );
}
