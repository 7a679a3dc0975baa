import { isolate, t } from '@houselights/contracts/i18n';
import { SILENCE_WARNING_S } from '@houselights/contracts/insight';
import type { HostedEvent, Signal, Uplink } from '@houselights/contracts/live';
import type { ReactNode } from 'react';
import { Badge, Notice, Stack, Text } from '../../primitives';

interface HealthProps {
  event: HostedEvent;
  uplink: Uplink;
  viewers: number;
}

/** A browser and an encoder may both send by WHIP. One that is not this page is taken for an encoder. */
export const isFromEncoder = (signal: Signal | null, uplink: Uplink): boolean =>
  signal !== null && signal.via !== 'browser' && uplink === 'off';

const wayOf = ({ via }: Signal): string =>
  t('by {protocol}', { protocol: via === 'browser' ? 'WebSocket' : via.toUpperCase() });

export function Readings({
  event: { signal, rehearsing, state, frontRows },
  uplink,
  viewers,
}: HealthProps): ReactNode {
  const idle =
    uplink !== 'off' ? t('Connecting…') : state === 'live' ? t('No signal') : t('Off air');
  const figures = [
    t('{viewers, plural, one {# watching} other {# watching}}', { viewers }),
    signal && t('{rate, number} kbit/s', { rate: signal.bitrateKbps }),
    signal && `${Math.min(signal.width, signal.height)}p`,
    signal && wayOf(signal),
  ];
  return (
    <Stack direction="row" gap={3} wrap>
      <span role="status">
        <Badge tone={!signal ? 'neutral' : rehearsing ? 'info' : 'live'}>
          {!signal ? idle : rehearsing ? t('Rehearsing') : t('On air')}
        </Badge>
      </span>
      <Text variant="small" tone="muted" numeric>
        {figures.flatMap((figure) => (figure ? isolate(figure) : [])).join(' · ')}
      </Text>
      {signal && frontRows && frontRows.taken > 0 && (
        <Text variant="small" tone="muted" numeric>
          {t('Front rows: {taken, number} of {seats, number}', { ...frontRows })}
        </Text>
      )}
    </Stack>
  );
}

export function Troubles({
  event: { signal, problem },
  uplink,
}: Omit<HealthProps, 'viewers'>): ReactNode {
  const fromEncoder = isFromEncoder(signal, uplink);
  return (
    <>
      {problem && <Notice tone="error">{problem}</Notice>}
      {uplink === 'reconnecting' && (
        <Notice tone="warning">
          {t('The connection was lost. Reconnecting: the show and its replay carry on.')}
        </Notice>
      )}
      {(uplink === 'congested' || signal?.lagging) && (
        <Notice tone="warning" title={t('The picture is falling behind')}>
          {t(
            'Viewers may see pauses. Move closer to your router, stop other uploads, or lower the bitrate.',
          )}
        </Notice>
      )}
      {signal && (signal.silentS ?? 0) >= SILENCE_WARNING_S && (
        <Notice tone="warning" title={t('Your stream is silent')}>
          {fromEncoder
            ? t('Check that a sound source is chosen in your encoder, and is not muted.')
            : t('Check that the right microphone is chosen, and is not muted.')}
        </Notice>
      )}
      {fromEncoder && signal?.keyframesFarApart && (
        <Notice
          tone="warning"
          title={t('Keyframes are {seconds} s or more apart', {
            seconds: Math.max(2, Math.round(signal.keyframeIntervalS)),
          })}
        >
          {signal.passedThrough
            ? t('This delays the show for your viewers.')
            : t('The server has to encode your picture again.')}{' '}
          {t(
            'In OBS, open Settings, Output, choose the Advanced mode, and set Keyframe Interval to 1 s.',
          )}
        </Notice>
      )}
    </>
  );
}
