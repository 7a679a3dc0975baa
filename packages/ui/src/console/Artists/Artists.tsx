import { t } from '@houselights/contracts/i18n';
import type { Artist } from '@houselights/contracts/lineUps';
import {
  artistInvitationSchema,
  percentSchema,
  type ArtistInvitationValues,
  type PercentValues,
} from '@houselights/contracts/schemas/lineUps';
import { MailPlus, MicVocal, Percent } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel, Sections } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { editsOf, type Edits } from '../../backstage/EditForm/EditForm';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { Facts } from '../../backstage/Records/Facts';
import { Records, type Listing, type Working } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { SelectField, TextField, type Submits } from '../../forms';
import { Badge, Button, LocalTime } from '../../primitives';
import { asPercent } from '../../studio/LineUp/Earners';
import { useSite } from '../../theme';
import { planOptions } from '../planOptions';

export interface ArtistsProps extends Listing<Artist>, Working {
  /** Only an admin may. Without it, the list has just the percentages. */
  mayInvite: boolean;
  /** Mails an invitation, for a listed star or a new one. */
  invite: Submits<ArtistInvitationValues>;
  /** Sets what the site takes of one artist's sales. Empty is the usual percentage. */
  percent: Edits<PercentValues & { id: string }>;
  /** Mails a star's invitation again. It is busy while `working` holds the star's id. */
  onResend: (id: string) => void;
  /** Called once revoking is confirmed. It is busy while `working` holds `revoke:` and the id. */
  onRevoke: (id: string) => void;
  /** PlanPool, which stands above the list. */
  pool?: ReactNode;
}

function standingOf({ email, invitation }: Artist): ReactNode {
  if (email) return null;
  if (!invitation) return <Badge>{t('No account')}</Badge>;
  return invitation.expired ? (
    <Badge tone="danger">{t('Invitation ran out')}</Badge>
  ) : (
    <Badge tone="accent">{t('Invited', { context: 'artist' })}</Badge>
  );
}

function InviteDialog({
  star,
  ...form
}: ArtistsProps['invite'] & { star: Artist | undefined; onClose: () => void }): ReactNode {
  return (
    <FormDialog<ArtistInvitationValues>
      {...form}
      icon={<MailPlus />}
      title={star ? t('Invite {artist}', { artist: star.title }) : t('Invite an artist')}
      message={
        star
          ? t('On accepting they own this page, and what the site sells in its name but for shows.')
          : t('This makes a new star, whose page is published when they accept.')
      }
      schema={artistInvitationSchema()}
      initialValues={{ email: '', starId: star?._id ?? '', title: '', plan: '', note: '' }}
      submitLabel={t('Send the invitation')}
    >
      {!star && <TextField name="title" label={t('Stage name')} />}
      <TextField name="email" type="email" label={t('Email')} autoComplete="off" verbatim />
      <SelectField
        name="plan"
        label={t('Give a plan')}
        placeholder={t('No plan')}
        options={planOptions(useSite())}
      />
      <TextField name="note" label={t('Note for the mail (optional)')} rows={3} />
    </FormDialog>
  );
}

/** Every star with its account or invitation, and what the site takes of its sales. */
export function Artists(props: ArtistsProps): ReactNode {
  const { records, working, mayInvite, invite, percent, onResend, onRevoke, pool } = props;
  const [inviting, setInviting] = useState<{ star?: Artist } | null>(null);
  const [agreeing, setAgreeing] = useState<Artist | null>(null);

  const invitationActions = (star: Artist): ReactNode =>
    star.invitation ? (
      <>
        <Button
          size="small"
          variant="secondary"
          busy={working.includes(star._id)}
          onClick={() => onResend(star._id)}
        >
          {t('Send again')}
        </Button>
        <ConfirmButton
          variant="ghost"
          busy={working.includes(`revoke:${star._id}`)}
          question={t('Revoke the invitation to {artist}?', { artist: star.title })}
          message={t('It can no longer be accepted. The star’s page stays as it is.')}
          onConfirm={() => onRevoke(star._id)}
        >
          {t('Revoke')}
        </ConfirmButton>
      </>
    ) : (
      <Button size="small" variant="secondary" onClick={() => setInviting({ star })}>
        {t('Invite')}
      </Button>
    );

  return (
    <Panel
      title={t('Artists')}
      lead={t('A star is paid once it has an account.')}
      actions={
        mayInvite && (
          <Button icon={<MailPlus />} onClick={() => setInviting({})}>
            {t('Invite an artist')}
          </Button>
        )
      }
    >
      {pool && <Sections>{pool}</Sections>}
      <Records
        records={records}
        find={t('Find a star')}
        empty={{
          icon: <MicVocal />,
          title: t('No artists yet'),
          message: t('Those who are invited or approved appear here.'),
        }}
      >
        {(star) => {
          const { email, invitation, operatorPercent, usualPercent } = star;
          const address = email ?? invitation?.email;
          return (
            <Row
              title={star.title}
              badges={standingOf(star)}
              detail={
                <Facts
                  of={[
                    address && <bdi>{address}</bdi>,
                    invitation && <LocalTime instant={invitation.sentAt} format="relative" />,
                    t('The site takes {percent}', {
                      percent: asPercent((operatorPercent ?? usualPercent) / 100),
                    }),
                  ]}
                />
              }
              actions={
                <>
                  {mayInvite && !email && invitationActions(star)}
                  <Button size="small" variant="secondary" onClick={() => setAgreeing(star)}>
                    {t('Percentage')}
                  </Button>
                </>
              }
            />
          );
        }}
      </Records>
      {inviting && (
        <InviteDialog {...invite} star={inviting.star} onClose={() => setInviting(null)} />
      )}
      {agreeing && (
        <FormDialog
          {...editsOf<PercentValues, string>(agreeing._id, percent)}
          icon={<Percent />}
          title={t('What the site takes from {artist}', { artist: agreeing.title })}
          message={t('It counts for sales from now on.')}
          schema={percentSchema(true)}
          initialValues={{ percent: String(agreeing.operatorPercent ?? '') }}
          submitLabel={t('Save')}
          onClose={() => setAgreeing(null)}
        >
          <TextField
            name="percent"
            label={t('Percentage')}
            inputMode="numeric"
            hint={t('Leave it empty for the usual {percent}.', {
              percent: asPercent(agreeing.usualPercent / 100),
            })}
          />
        </FormDialog>
      )}
    </Panel>
  );
}
