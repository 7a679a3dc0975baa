import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent, waitFor, within } from '@storybook/test';
import { WatchScreen } from '../../browse';
import { liveProgram } from '../../fixtures';
import { inLayout, PATIENTLY, ready } from '../../fixtures/frame';
import { called, press, see } from '../../fixtures/keyboard';
import { chatProps, hostedEvent, signal } from '../../fixtures/live';
import { Chat } from '../Chat/Chat';
import { Broadcaster } from './Broadcaster';

/** A still picture, as a camera would give it. */
async function stillCamera(): Promise<MediaStream> {
  const picture = Object.assign(new Image(), { src: liveProgram.backdrop?.url });
  await picture.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 360 });
  const stream = canvas.captureStream();
  const draw = (): void => canvas.getContext('2d')?.drawImage(picture, 0, 0, 640, 360);
  const timer = setInterval(draw, 200);
  setTimeout(() => clearInterval(timer), PATIENTLY.timeout);
  return stream;
}

const meta = {
  title: 'Screens/Live/Broadcaster',
  component: Broadcaster,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '', true)],
  args: {
    event: hostedEvent,
    backdrop: liveProgram.backdrop,
    viewers: 1284,
    uplink: 'off',
    failure: null,
    ingest: ready({ rtmpUrl: 'rtmp://example.com/live', streamKey: 'an-invented-key' }),
    stream: null,
    settings: { source: 'camera', cameraId: '', microphoneId: 'usb' },
    opening: false,
    muted: false,
    devices: [
      { kind: 'camera', id: 'front', label: 'Front camera' },
      { kind: 'microphone', id: 'usb', label: 'USB interface' },
    ],
    ...{
      onCapture: fn(),
      onCaptureOff: fn(),
      onMute: fn(),
      onStart: fn(),
      onPause: fn(),
      onRehearse: fn(),
      onResetKey: fn(),
      onEnd: fn(),
    },
  },
  render: (args, { loaded }) => (
    <WatchScreen
      item={ready({ ...liveProgram, state: args.event.state })}
      stage={{ status: 'ready' }}
      onToggleFavorite={fn()}
      player={<Broadcaster {...args} stream={loaded.stream ?? null} />}
      hosting
      side={
        <Chat {...chatProps()} standing={{ role: 'host', banned: false, timedOutUntil: null }} />
      }
    />
  ),
} satisfies Meta<typeof Broadcaster>;
export default meta;
type Story = StoryObj<typeof meta>;

export const CameraRefused: Story = {
  args: {
    failure:
      'The browser was not allowed to use it. Allow it beside the address bar, and try again.',
  },
  play: async ({ args }) => {
    await press('Turn on camera');
    await called(args.onCapture, { source: 'camera' });
    await press('Rehearse');
    await called(args.onRehearse, true);
  },
};

export const OnAirFromTheCamera: Story = {
  loaders: [async () => ({ stream: await stillCamera() })],
  args: { event: { ...hostedEvent, state: 'live', signal }, uplink: 'congested' },
  play: async ({ args }) => {
    await see(/2,480 kbit\/s/, 'The picture is falling behind');
    await waitFor(
      () =>
        expect(screen.getByLabelText<HTMLVideoElement>('Your picture').readyState).toBeGreaterThan(
          1,
        ),
      PATIENTLY,
    );
    await press('End show');
    await expect(args.onEnd).not.toHaveBeenCalled();
    await userEvent.click(
      within(await screen.findByRole('dialog')).getByRole('button', { name: 'End show' }),
    );
    await called(args.onEnd);
  },
};

export const RehearsingFromObs: Story = {
  args: {
    event: {
      ...hostedEvent,
      rehearsing: true,
      signal: {
        ...signal,
        via: 'rtmp',
        keyframeIntervalS: 2.2,
        keyframesFarApart: true,
        passedThrough: false,
      },
    },
  },
  play: async ({ args }) => {
    await see('Keyframes are 2 s or more apart');
    await expect(screen.getByLabelText('Stream key')).not.toHaveValue('an-invented-key');
    await press('Show the stream key');
    await expect(screen.getByLabelText('Stream key')).toHaveValue('an-invented-key');
    await press('Go on air');
    await called(args.onRehearse, false);
  },
};

export const DaysBefore: Story = {
  args: { event: { ...hostedEvent, early: true, signal: null } },
  play: () => see(/whatever you send is a rehearsal/),
};

export const GoingOnAirEarly: Story = {
  args: {
    event: { ...hostedEvent, early: true, rehearsing: true, signal: { ...signal, via: 'rtmp' } },
  },
  play: async ({ args }) => {
    await press('Go on air');
    await see('Start the show early?');
    await expect(args.onRehearse).not.toHaveBeenCalled();
  },
};
