import { t } from '@houselights/contracts/i18n';
import type { Ingest } from '@houselights/contracts/live';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice, Skeleton, Stack, Text } from '../../primitives';
import { ConfirmedButton } from '../EventActions/ConfirmedButton';
import type { BroadcasterProps } from './Broadcaster';
import { Copyable } from './Copyable';

function OtherWays({ whipUrl, srtUrl }: Ingest): ReactNode {
  return (
    <>
      {whipUrl && (
        <Copyable
          label={t('WHIP server')}
          what={t('WHIP server', { context: 'what is copied' })}
          text={whipUrl}
          hint={t('For the least delay. Give the stream key as the bearer token.')}
        />
      )}
      {srtUrl && (
        <Copyable
          label={t('SRT address')}
          what={t('SRT address', { context: 'what is copied' })}
          text={srtUrl}
          secret={{ show: t('Show the SRT address'), hide: t('Hide the SRT address') }}
          hint={t('For an unsteady connection. It contains the stream key.')}
        />
      )}
    </>
  );
}

/** What to type into OBS or another encoder. */
export function Encoder({
  event,
  ingest,
  onResetKey,
}: Pick<BroadcasterProps, 'event' | 'ingest' | 'onResetKey'>): ReactNode {
  if (ingest.status === 'loading') return <Skeleton shape="block" height={160} />;
  if (ingest.status === 'failed') return <Notice tone="error">{ingest.message}</Notice>;
  return (
    <Stack gap={3}>
      <Copyable
        label={t('Server')}
        what={t('server', { context: 'what is copied' })}
        text={ingest.data.rtmpUrl}
      />
      <Copyable
        label={t('Stream key')}
        what={t('stream key', { context: 'what is copied' })}
        text={ingest.data.streamKey}
        secret={{ show: t('Show the stream key'), hide: t('Hide the stream key') }}
      />
      <Stack direction="row" gap={3} wrap>
        <Text variant="small" tone="muted" style={{ flex: '1 1 260px' }}>
          {event.state === 'upcoming' && !event.early && !event.rehearsing
            ? t(
                'In OBS, open Settings, Stream, and choose Custom. The show begins as soon as you start streaming.',
              )
            : t('In OBS, open Settings, Stream, and choose Custom.')}
        </Text>
        <ConfirmedButton
          variant="secondary"
          size="small"
          label={t('Reset key')}
          icon={<KeyRound />}
          question={t('Reset the stream key?')}
          consequence={t('The old key stops working, and an encoder that is using it is cut off.')}
          onConfirm={onResetKey}
        />
      </Stack>
      <OtherWays {...ingest.data} />
    </Stack>
  );
}
