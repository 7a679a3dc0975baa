import { t } from '@houselights/contracts/i18n';
import type { HostedEvent, Uplink } from '@houselights/contracts/live';
import type { Image } from '@houselights/contracts/media';
import { styled } from '@mui/material/styles';
import { Radio } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { Curtain, Screen } from '../../player/Player/Screen';
import { Badge, Text } from '../../primitives';

const Preview = styled('video')({ position: 'absolute', inset: 0, width: '100%', height: '100%' });
const Corner = styled('div')({ position: 'absolute', top: 12, left: 12 });

interface MonitorProps {
  event: HostedEvent;
  backdrop: Image | null;
  stream: MediaStream | null;
  uplink: Uplink;
}

/** The host's own picture, straight from the camera. */
export function Monitor({ event, backdrop, stream, uplink }: MonitorProps): ReactNode {
  const show = useCallback(
    (video: HTMLVideoElement | null) => void (video && (video.srcObject = stream)),
    [stream],
  );
  // The signal may be another device's.
  const onAir = uplink !== 'off' && event.signal !== null && !event.rehearsing;
  return (
    <Screen data-scheme="dark">
      {stream ? (
        <>
          <Preview ref={show} aria-label={t('Your picture')} autoPlay muted playsInline />
          <Corner>
            <Badge tone={onAir ? 'live' : 'overlay'}>
              {onAir ? t('On air') : t('Only you can see this')}
            </Badge>
          </Corner>
        </>
      ) : (
        <Curtain image={backdrop}>
          <Radio size={28} />
          <Text as="h2" variant="heading">
            {event.state === 'live' ? t('Your audience is waiting') : t('The stage is yours')}
          </Text>
          <Text variant="small">
            {t('Turn on your camera, share your screen, or connect OBS.')}
          </Text>
        </Curtain>
      )}
    </Screen>
  );
}
