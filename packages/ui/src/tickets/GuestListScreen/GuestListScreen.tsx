import type { Loadable } from '@houselights/contracts/api';
import { isolate, t } from '@houselights/contracts/i18n';
import type { GuestList, ListedGuest } from '@houselights/contracts/tickets';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { Records, type Listing, type Working } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { Loaded } from '../../forms/Form/Loaded';
import { Badge, Button, Notice, Page, Stack } from '../../primitives';
import { CopyButton } from '../../wallet/CopyButton/CopyButton';
import { AddGuests, type Adding } from './AddGuests';

export interface GuestListScreenProps extends Listing<ListedGuest>, Working {
  /** The show's id. */
  showId: string;
  /** The show, and the counts of its whole list. */
  summary: Loadable<Omit<GuestList, 'data' | 'total'>>;
  /** Reads a list, and invites those on it. */
  adding: Adding;
  /** Called once the host has confirmed. */
  onRevoke: (guestId: string) => void;
}

/** The page on which a show's host invites guests, sees who has claimed, and revokes. */
export function GuestListScreen({
  showId,
  summary,
  records,
  working,
  adding,
  onRevoke,
}: GuestListScreenProps): ReactNode {
  const row = ({ _id, name, email, link }: ListedGuest): ReactNode => {
    const who = name || email || t('Deleted account');
    return (
      <Row
        title={who}
        detail={name && <bdi>{email}</bdi>}
        badges={
          link ? (
            <Badge>{t('Not claimed yet')}</Badge>
          ) : (
            <Badge tone="success">{t('Claimed')}</Badge>
          )
        }
        actions={
          <>
            {link && <CopyButton text={link} what={t('link')} />}
            <ConfirmButton
              busy={working.includes(_id)}
              question={t('Take {name} off the guest list?', { name: isolate(who) })}
              message={
                link
                  ? t('Their link stops working.')
                  : t('They lose their ticket, and get an email that says so.')
              }
              onConfirm={() => onRevoke(_id)}
            >
              {t('Revoke')}
            </ConfirmButton>
          </>
        }
      />
    );
  };
  return (
    <Page width="medium">
      <Panel
        title={t('Guest list')}
        lead={
          summary.status === 'ready' &&
          t(
            'Guests watch {title} for free. They take no seat from sale, and are not counted as sold.',
            { title: isolate(summary.data.title) },
          )
        }
        actions={
          <Button variant="ghost" href={`/program/${showId}`}>
            {t('See the show')}
          </Button>
        }
      >
        <Loaded value={summary} skeleton={[240, 72, 72]} onRetry={records.onRetry}>
          {({ closed, invited, claimed }) => (
            <Stack gap={8}>
              {closed ? <Notice>{closed}</Notice> : <AddGuests {...adding} />}
              <Panel
                level={2}
                title={t('Invited')}
                lead={
                  invited > 0 &&
                  t('{claimed, number} of {invited, number} claimed', { claimed, invited })
                }
              >
                <Records
                  records={records}
                  find={t('Find a guest')}
                  empty={{ icon: <ListChecks />, title: t('Nobody is invited yet') }}
                >
                  {row}
                </Records>
              </Panel>
            </Stack>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
