import type { Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import {
  editEventPath,
  type HostedEvent,
  type Ingest,
  type Uplink,
} from '@houselights/contracts/live';
import type { Image } from '@houselights/contracts/media';
import { styled } from '@mui/material/styles';
import { Pencil } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, Card, LocalTime, Notice, Stack, Tabs, Text } from '../../primitives';
import { down, GUTTER, rich, useSite } from '../../theme';
import { Copyable } from './Copyable';
import { Cues } from './Cues';
import { Devices, type DevicesProps } from './Devices';
import { Encoder } from './Encoder';
import { isFromEncoder, Readings, Troubles } from './Health';
import { SentLevel } from './LevelMeter';
import { Monitor } from './Monitor';
import { Rehearsal } from './Rehearsal';

const ways = () =>
  [
    { id: 'browser', label: t('This browser') },
    { id: 'encoder', label: t('OBS or an encoder') },
  ] as const;

// Above the monitor, so that the next step is in view in a window of any height.
const Top = styled('section')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 12,
  minHeight: 52,
  marginBottom: 12,
  [down.md]: { margin: `12px ${GUTTER}` },
});

const Desk = styled(Card)({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 16,
  marginTop: 16,
  [down.md]: { marginInline: GUTTER },
});

const Below = styled('div')({ marginTop: 24, [down.md]: { marginInline: GUTTER } });

export interface BroadcasterProps extends DevicesProps {
  /** The show, with what the server is receiving. */
  event: HostedEvent;
  /** Stands behind the empty monitor. */
  backdrop: Image | null;
  /** A Player with the show as viewers get it, shown while another device is broadcasting. */
  player?: ReactNode;
  /** A StreamHealth, shown under the settings once there is a stream to speak of. */
  health?: ReactNode;
  /** How many are in the room. */
  viewers: number;
  /** False for someone who has only its stage, such as its line-up. */
  mayEdit?: boolean;
  /** This browser's connection. */
  uplink: Uplink;
  /** Why the camera would not open, or why the broadcast stopped. */
  failure: string | null;
  /** The address and key for an encoder. */
  ingest: Loadable<Ingest>;
  /** Called to start sending from this browser. */
  onStart: () => void;
  /** Called to stop sending, with the show left open. */
  onPause: () => void;
  /** Called to begin a rehearsal, or to leave one. */
  onRehearse: (rehearsing: boolean) => void;
  /** Called once the host has confirmed a new key. */
  onResetKey: () => void;
  /** Called once the host has confirmed the end. */
  onEnd: () => void;
}

function salesOf({ ticketsSold, values: { ticketLimit } }: HostedEvent): string {
  return ticketLimit
    ? t('{ticketsSold} of {limit, plural, one {# ticket} other {# tickets}} sold', {
        ticketsSold,
        limit: Number(ticketLimit),
      })
    : t('{ticketsSold, plural, one {# ticket sold} other {# tickets sold}}', { ticketsSold });
}

/** The host's monitor and controls. It takes the player's place in WatchScreen. */
export function Broadcaster(props: BroadcasterProps): ReactNode {
  const { event, stream, player, uplink, failure } = props;
  const site = useSite();
  const { signal } = event;
  const [way, setWay] = useState<'browser' | 'encoder'>(
    isFromEncoder(signal, uplink) ? 'encoder' : 'browser',
  );
  const [begun, sending] = [event.state === 'live', uplink !== 'off'];
  const time = <LocalTime instant={event.startsAt} format="showtimeZoned" />;

  useEffect(() => {
    if (!sending) return;
    const warn = (leaving: Event): void => leaving.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [sending]);

  return (
    <>
      <Top aria-label={t('Broadcast controls')}>
        <Readings {...props} />
        <Cues {...props} />
      </Top>
      {(!stream && signal && player) || <Monitor {...props} />}
      <Desk as="section" aria-label={t('Broadcast settings')} padding="compact">
        {failure && <Notice tone="error">{failure}</Notice>}
        <Troubles {...props} />
        {signal?.soundDb !== undefined && <SentLevel soundDb={signal.soundDb} />}
        <Rehearsal event={event} sending={sending} />
        <Tabs label={t('Broadcast from')} tabs={ways()} value={way} onChange={setWay}>
          {way === 'browser' ? <Devices {...props} /> : <Encoder {...props} />}
        </Tabs>
        <Copyable
          label={event.values.isPrivate ? t('Invitation link') : t('Link to the show')}
          what={
            event.values.isPrivate
              ? t('invitation link', { context: 'what is copied' })
              : t('link to the show', { context: 'what is copied' })
          }
          text={`${site.url}/program/${event._id}`}
        />
        <Stack direction="row" gap={3} justify="space-between" wrap>
          <Text variant="small" tone="muted">
            {begun || event.isInstant
              ? rich('Opened {time}', { time })
              : rich('Announced for {time}', { time })}
            {event.values.payPerView && ` · ${salesOf(event)}`}
          </Text>
          {!sending && props.mayEdit !== false && (
            <Button size="small" variant="ghost" icon={<Pencil />} href={editEventPath(event._id)}>
              {t('Edit event')}
            </Button>
          )}
        </Stack>
      </Desk>
      {props.health && (signal || begun) && <Below>{props.health}</Below>}
    </>
  );
}
