import { t } from '@houselights/contracts/i18n';
import type { ShowDecision, WaitingShow } from '@houselights/contracts/membership';
import { showNoteSchema } from '@houselights/contracts/schemas/membership';
import { styled } from '@mui/material/styles';
import { CalendarCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { Facts } from '../../backstage/Records/Facts';
import type { Fetched } from '../../backstage/Records/Records';
import { Quotation, Row, Rows } from '../../backstage/Records/Row';
import { TextField, type Submits } from '../../forms';
import {
  Badge,
  Button,
  FailedState,
  Heading,
  Link,
  LocalTime,
  Picture,
  Price,
  Stack,
} from '../../primitives';
import { vars } from '../../theme';

const Poster = styled(Picture)({ flexShrink: 0, width: 56, borderRadius: vars.radius.small });

export interface WaitingShowsProps extends Fetched<WaitingShow[]> {
  /** Approves or declines one. */
  decision: Submits<ShowDecision & { id: string }>;
}

/** The shows that wait for an admin's approval. With none, it shows nothing. */
export function WaitingShows({ value, onRetry, decision }: WaitingShowsProps): ReactNode {
  const [deciding, setDeciding] = useState<(WaitingShow & { approve: boolean }) | null>(null);
  if (value.status === 'failed') return <FailedState message={value.message} onRetry={onRetry} />;
  const shows = value.status === 'ready' ? value.data : [];
  if (shows.length === 0 && !deciding) return null;
  return (
    <Stack gap={3}>
      <Heading level={2} variant="subheading">
        {t('Shows that wait for approval')}
      </Heading>
      <Rows>
        {shows.map((show) => (
          <Row
            key={show._id}
            picture={show.artwork && <Poster image={show.artwork} ratio="2 / 3" sizes="56px" />}
            title={<Link href={`/admin/edit/${show._id}`}>{show.title}</Link>}
            badges={
              <>
                {show.isInstant && <Badge tone="accent">{t('Wants to go live now')}</Badge>}
                {show.isPrivate && <Badge>{t('By link only')}</Badge>}
              </>
            }
            detail={
              <Facts
                of={[
                  show.host,
                  <LocalTime instant={show.startsAt} format="showtime" />,
                  show.price ? <Price price={show.price} /> : t('No tickets'),
                ]}
              />
            }
            actions={
              <>
                <Button
                  size="small"
                  variant="secondary"
                  onClick={() => setDeciding({ ...show, approve: false })}
                >
                  {t('Decline')}
                </Button>
                <Button size="small" onClick={() => setDeciding({ ...show, approve: true })}>
                  {t('Approve')}
                </Button>
              </>
            }
          >
            {show.description && <Quotation dir="auto">{show.description}</Quotation>}
          </Row>
        ))}
      </Rows>
      {deciding && (
        <FormDialog<{ note: string }>
          icon={<CalendarCheck />}
          title={
            deciding.approve
              ? t('Approve “{title}”?', { title: deciding.title })
              : t('Decline “{title}”?', { title: deciding.title })
          }
          schema={showNoteSchema()}
          initialValues={{ note: '' }}
          submitLabel={deciding.approve ? t('Approve') : t('Decline')}
          destructive={!deciding.approve}
          submission={decision.submission}
          onSubmit={({ note }) => {
            const { _id: id, approve, version } = deciding;
            decision.onSubmit({ id, approve, version, note });
          }}
          onClose={() => setDeciding(null)}
        >
          <TextField name="note" label={t('Note for the mail (optional)')} rows={3} />
        </FormDialog>
      )}
    </Stack>
  );
}
