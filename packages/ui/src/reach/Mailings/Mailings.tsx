import type { Loadable } from '@houselights/contracts/api';
import { isolate, t } from '@houselights/contracts/i18n';
import type { Mailing, MailingAudience } from '@houselights/contracts/mailings';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Records, type Listing } from '../../backstage/Records/Records';
import { Quotation, Row } from '../../backstage/Records/Row';
import { Loaded } from '../../forms/Form/Loaded';
import { Badge, Button, LocalTime, Notice, Page, Stack, Text } from '../../primitives';
import { Composer, type Composing } from './Composer';

export interface MailingsProps extends Listing<Mailing> {
  /** Makes it a page of its own, for this show's host. Without it, it is the console's newsletter. */
  showId?: string;
  /** Who would get a mail now. */
  audience: Loadable<MailingAudience>;
  /** The form. Its `onSubmit` is called once the writer has confirmed. */
  composer: Composing;
}

function SentRow({ subject, message, sentAt, recipients, waiting }: Mailing): ReactNode {
  return (
    <Row
      title={subject}
      badges={waiting > 0 && <Badge tone="accent">{t('On its way')}</Badge>}
      detail={
        <>
          <LocalTime instant={sentAt} format="showtime" /> ·{' '}
          {t('{recipients, plural, one {# recipient} other {# recipients}}', { recipients })}
        </>
      }
    >
      <details>
        <Text as="summary" variant="small" style={{ paddingBlock: 4, cursor: 'pointer' }}>
          {t('Show the message')}
        </Text>
        <Quotation dir="auto">{message}</Quotation>
      </details>
    </Row>
  );
}

/** Where a host writes to a show's ticket holders, or the operator to the newsletter list. */
export function Mailings({ showId, audience, composer, records }: MailingsProps): ReactNode {
  const show = audience.status === 'ready' && audience.data.show;
  const panel = (
    <Panel
      title={showId ? t('Write to ticket holders') : t('Newsletter')}
      lead={
        showId
          ? show &&
            t(
              'Everyone with a ticket or a pass to “{title}” gets it once, unless they have unsubscribed.',
              { title: isolate(show.title) },
            )
          : t(
              'Everyone who signed up for updates and confirmed it gets it once, with a link to unsubscribe.',
            )
      }
      actions={
        showId && (
          <Button variant="ghost" href={`/program/${showId}`}>
            {t('See the show')}
          </Button>
        )
      }
    >
      <Loaded value={audience} skeleton={[420, 72]} onRetry={records.onRetry}>
        {(known) => (
          <Stack gap={8}>
            {known.readers === 0 && <Notice>{t('There is nobody to write to yet.')}</Notice>}
            <Composer {...composer} audience={known} />
            <Panel level={2} title={t('Earlier emails')}>
              <Records
                records={records}
                empty={{ icon: <Mail />, title: t('Nothing has been sent yet') }}
              >
                {(mailing) => <SentRow {...mailing} />}
              </Records>
            </Panel>
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
  return showId ? (
    <Page>
      <div style={{ maxWidth: 1060, marginInline: 'auto' }}>{panel}</div>
    </Page>
  ) : (
    panel
  );
}
