import { t } from '@houselights/contracts/i18n';
import type { Approval } from '@houselights/contracts/live';
import type { Image } from '@houselights/contracts/media';
import type { Loadable, Submission } from '@houselights/contracts/api';
import { eventSchema, type EventValues } from '@houselights/contracts/schemas/hosting';
import { styled } from '@mui/material/styles';
import { Gem } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { SettingRow } from '../../accounts/AccountSection/SettingRow';
import { EditForm, type Edits } from '../../backstage/EditForm/EditForm';
import { FileButton } from '../../forms/FileButton/FileButton';
import { Loaded } from '../../forms/Form/Loaded';
import { Outcome } from '../../forms/Form/Outcome';
import { FieldRow } from '../../forms/Form/layout';
import { zoneOptions } from '../../forms/Select/zoneOptions';
import { SelectField } from '../../forms/SelectField/SelectField';
import { TextField } from '../../forms/TextField/TextField';
import { hostingDoor } from '../../plans/hostingDoor';
import { Badge, Button, EmptyState, Notice, Page, Picture, Stack } from '../../primitives';
import { useDisplay, useSite, vars } from '../../theme';
import { ApprovalNotice } from '../ApprovalNotice';
import { TicketFields } from './TicketFields';

const Poster = styled(Picture)({ flexShrink: 0, width: 72, borderRadius: vars.radius.small });

const BLANK = {
  title: '',
  description: '',
  date: '',
  time: '',
  isPrivate: false,
  payPerView: false,
  priceIn: 'coins',
  coins: '0',
  price: '',
  ticketLimit: '',
} as const;

// A price or limit that is out of sight must neither block the form nor be sent.
const schema: typeof eventSchema = (minimums): ReturnType<typeof eventSchema> =>
  eventSchema(minimums).transform((values: EventValues) => ({
    ...values,
    coins: values.payPerView && values.priceIn === 'coins' ? values.coins : '0',
    ticketLimit: values.payPerView ? values.ticketLimit : '',
  }));

export interface HostEventScreenProps extends Edits<EventValues> {
  /** The event being edited, or null for a new one. */
  event: Loadable<EventValues | null>;
  /** Fetches it again. */
  onRetry: () => void;
  /** False offers the plans instead of the form. */
  mayHost: boolean;
  /** The poster so far. */
  artwork: Image | null;
  /** Where its upload stands. */
  artworkUpload: Submission;
  /** Called with the chosen poster. */
  onArtworkChosen: (file: File) => void;
  /** Further buttons beside the submit button, such as cancelling the event. */
  actions?: ReactNode;
  /** Set while no admin has approved the event. */
  approval?: Approval | undefined;
  /** False leaves only `actions`, for someone who has the event's stage and no more. */
  mayEdit?: boolean;
}

/** The `/event/:id?` page, which announces a show or edits one. */
export function HostEventScreen({
  event,
  onRetry,
  mayHost,
  artwork,
  artworkUpload,
  onArtworkChosen,
  actions,
  approval,
  mayEdit = true,
  submission,
  onSubmit,
  onEdit,
  draft,
}: HostEventScreenProps): ReactNode {
  const site = useSite();
  const { fieldMinimums } = site;
  const { way, ...door } = hostingDoor(site) ?? {
    title: t('Hosting comes with a plan'),
    message: t('Every plan lets you go live and host events.'),
    way: { href: '/upgrade', label: t('Upgrade') },
  };
  const zone = useDisplay().timeZone ?? 'UTC';
  const editing = event.status === 'ready' ? event.data : null;
  const timezone = editing?.timezone ?? zone;
  const zones = useMemo(() => zoneOptions(timezone), [timezone]);
  if (editing && !mayEdit)
    return (
      <Page width="medium" title={editing.title}>
        <Stack direction="row" gap={3} wrap>
          {actions}
        </Stack>
      </Page>
    );
  return (
    <Page
      width="medium"
      title={editing ? t('Edit Event') : t('Host Event')}
      lead={t('Announce a show now, and broadcast it from your browser or OBS.')}
      actions={<Badge tone="accent">{t('Beta')}</Badge>}
    >
      {mayHost ? (
        <Loaded value={event} skeleton={[380, 130, 260]} onRetry={onRetry}>
          {(saved) => (
            <EditForm
              compact
              schema={schema(fieldMinimums)}
              initialValues={saved ?? { ...BLANK, timezone }}
              submission={submission}
              onSubmit={onSubmit}
              onEdit={saved ? onEdit : undefined}
              draft={draft}
              submitLabel={saved ? t('Save changes') : t('Create event')}
              actions={actions}
            >
              {(values) => (
                <>
                  {approval && <ApprovalNotice {...approval} />}
                  {!saved && site.hosting?.approval && (
                    <Notice>
                      {t(
                        'Unless you are an admin, your show is listed and sold once an admin has approved it.',
                      )}
                    </Notice>
                  )}
                  <AccountSection
                    title={t('The show')}
                    lead={t('What people see on its page and its poster.')}
                  >
                    <TextField name="title" label={t('Title')} autoComplete="off" />
                    <TextField name="description" label={t('Description')} rows={3} />
                    <SettingRow
                      icon={<Poster image={artwork} ratio="2 / 3" sizes="72px" />}
                      title={t('Poster')}
                      detail={t('Upright, 2:3. JPEG, PNG or WebP.')}
                    >
                      <FileButton
                        accept="image/jpeg,image/png,image/webp"
                        busy={artworkUpload.status === 'busy'}
                        onChoose={onArtworkChosen}
                      >
                        {t('Choose a poster')}
                      </FileButton>
                    </SettingRow>
                    <Outcome of={artworkUpload} />
                  </AccountSection>
                  <AccountSection
                    title={t('When')}
                    lead={t('In your time. Everyone else sees it in theirs.')}
                  >
                    <FieldRow>
                      <TextField name="date" label={t('Date')} type="date" />
                      <TextField name="time" label={t('Time', { context: 'of day' })} type="time" />
                      <SelectField name="timezone" label={t('Timezone')} options={zones} />
                    </FieldRow>
                  </AccountSection>
                  <AccountSection
                    title={t('Tickets')}
                    lead={t('Free and public, unless you say otherwise.')}
                  >
                    <TicketFields values={values} saved={saved} />
                  </AccountSection>
                </>
              )}
            </EditForm>
          )}
        </Loaded>
      ) : (
        <EmptyState
          level={2}
          icon={<Gem />}
          {...door}
          action={way && <Button href={way.href}>{way.label}</Button>}
        />
      )}
    </Page>
  );
}
