import { t } from '@houselights/contracts/i18n';
import type { BroadcastSource, CaptureDevice, CaptureSettings } from '@houselights/contracts/live';
import { Mic, MicOff, MonitorUp, Video, VideoOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { FieldRow } from '../../forms/Form/layout';
import { Select } from '../../forms/Select/Select';
import { Button, IconButton, Stack } from '../../primitives';
import { useHydrated } from '../../theme';
import { StreamLevel } from './LevelMeter';

export interface DevicesProps {
  /** What the browser is capturing, or null. */
  stream: MediaStream | null;
  /** What was chosen. */
  settings: CaptureSettings;
  /** The browser is asking for permission. */
  opening: boolean;
  /** Cameras and microphones to choose from. */
  devices: readonly CaptureDevice[];
  /** The sound is off. */
  muted: boolean;
  /** Called with a source or a device to change to. */
  onCapture: (changes: Partial<CaptureSettings>) => void;
  /** Called to turn the camera or the shared screen off. */
  onCaptureOff: () => void;
  /** Called by the microphone button. */
  onMute: (muted: boolean) => void;
}

export function Devices({
  stream,
  settings,
  opening,
  devices,
  muted,
  onCapture,
  onCaptureOff,
  onMute,
}: DevicesProps): ReactNode {
  // A phone's browser cannot share its screen.
  const hasScreen = useHydrated() && 'getDisplayMedia' in (navigator.mediaDevices ?? {});
  const source = (kind: BroadcastSource, on: string, off: string, icon: ReactNode): ReactNode => {
    const active = stream !== null && settings.source === kind;
    return (
      <Button
        variant="secondary"
        icon={active ? <VideoOff /> : icon}
        busy={opening && !stream}
        onClick={() => (active ? onCaptureOff() : onCapture({ source: kind }))}
      >
        {active ? off : on}
      </Button>
    );
  };
  const choice = (
    kind: CaptureDevice['kind'],
    label: string,
    name: 'cameraId' | 'microphoneId',
  ): ReactNode => {
    const options = devices
      .filter((device) => device.kind === kind)
      .map(({ id, label }) => ({ value: id, label }));
    return (
      options.length > 0 && (
        <Select
          label={label}
          options={[{ value: '', label: t('Automatic') }, ...options]}
          value={settings[name]}
          onChange={(id) => onCapture({ [name]: id })}
        />
      )
    );
  };
  return (
    <Stack gap={4}>
      <Stack direction="row" gap={3} wrap>
        {source('camera', t('Turn on camera'), t('Turn off camera'), <Video />)}
        {hasScreen && source('screen', t('Share screen'), t('Stop sharing'), <MonitorUp />)}
        {stream && (
          <Stack direction="row" gap={3} style={{ flex: '1 1 160px' }}>
            <IconButton
              label={
                muted
                  ? t('Unmute', { context: 'microphone' })
                  : t('Mute', { context: 'microphone' })
              }
              variant={muted ? 'danger' : 'secondary'}
              onClick={() => onMute(!muted)}
            >
              {muted ? <MicOff /> : <Mic />}
            </IconButton>
            <StreamLevel stream={stream} />
          </Stack>
        )}
      </Stack>
      {stream && (
        <FieldRow>
          {settings.source === 'camera' && choice('camera', t('Camera'), 'cameraId')}
          {choice('microphone', t('Microphone'), 'microphoneId')}
        </FieldRow>
      )}
    </Stack>
  );
}
