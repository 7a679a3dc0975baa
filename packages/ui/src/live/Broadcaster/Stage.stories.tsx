import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { fetched } from '../../fixtures/console';
import { FAILED, framed, LOADING } from '../../fixtures/frame';
import { healthOver } from '../../fixtures/insight';
import { called, press, see } from '../../fixtures/keyboard';
import { hostedEvent, signal } from '../../fixtures/live';
import { largeTextOnPhone } from '../../fixtures/shell';
import { pictured, stageArgs, StageWithCamera, type StageArgs } from '../../fixtures/stage';
import { StreamHealth } from '../../studio';
import { Broadcaster } from './Broadcaster';

const meta: Meta<StageArgs> = {
  title: 'Live/Host’s stage',
  id: 'live-stage',
  component: Broadcaster,
  decorators: [(Story) => <div style={{ maxWidth: 720 }}>{Story()}</div>],
  args: stageArgs(),
  render: (args) => <StageWithCamera {...args} />,
};
export default meta;
type Story = StoryObj<StageArgs>;

const onAir = { ...hostedEvent, state: 'live', signal } as const;
const fromObs = { ...onAir, signal: { ...signal, via: 'rtmp' } } as const;

const openEncoder = (): Promise<void> =>
  userEvent.click(screen.getByRole('tab', { name: 'OBS or an encoder' }));

export const OffAir: Story = {};

export const AskingForTheCamera: Story = { args: { opening: true } };

export const CameraOn: Story = {
  args: { cameraOn: true },
  play: async ({ args }) => {
    await pictured();
    await press('Start broadcast');
    await called(args.onStart);
  },
};

export const RehearsalWithNoPicture: Story = {
  args: { event: { ...hostedEvent, rehearsing: true } },
  play: async ({ args }) => {
    await press('Leave rehearsal');
    await called(args.onRehearse, false);
  },
};

export const Connecting: Story = { args: { cameraOn: true, uplink: 'connecting' }, play: pictured };

export const Muted: Story = {
  args: { cameraOn: true, uplink: 'sending', muted: true, event: onAir },
  play: pictured,
};

export const Paused: Story = {
  args: { cameraOn: true, event: { ...onAir, signal: null } },
  play: pictured,
};

export const FallingBehind: Story = {
  args: { cameraOn: true, uplink: 'congested', event: onAir },
  play: async () => {
    await see('The picture is falling behind');
    await pictured();
  },
};

export const Reconnecting: Story = {
  args: { cameraOn: true, uplink: 'reconnecting', event: { ...onAir, signal: null } },
  play: pictured,
};

export const KeyframesFarApart: Story = {
  args: {
    event: {
      ...fromObs,
      signal: {
        ...fromObs.signal,
        keyframeIntervalS: 2.2,
        keyframesFarApart: true,
        passedThrough: false,
      },
    },
  },
  play: () => see('Keyframes are 2 s or more apart'),
};

export const Silent: Story = {
  args: {
    event: { ...fromObs, signal: { ...fromObs.signal, soundDb: -60, silentS: 14 } },
    health: <StreamHealth {...fetched(healthOver(5))} whole={false} onWhole={fn()} />,
  },
  play: async () => {
    await see('Your stream is silent');
    const meter = screen.getByRole('meter', { name: 'What viewers hear' });
    await expect(meter).toHaveAttribute('aria-valuenow', '0');
    await expect(screen.getByRole('region', { name: 'Stream health' })).toBeVisible();
  },
};

export const StreamKeyShown: Story = {
  play: async () => {
    await openEncoder();
    await expect(screen.getByLabelText('Stream key')).not.toHaveValue('an-invented-key');
    await press('Show the stream key');
    await expect(screen.getByLabelText('Stream key')).toHaveValue('an-invented-key');
  },
};

export const StreamKeyLoading: Story = { args: { ingest: LOADING }, play: openEncoder };

export const StreamKeyFailed: Story = { args: { ingest: FAILED }, play: openEncoder };

export const EndingTheShow: Story = {
  parameters: framed,
  args: { event: fromObs },
  play: async ({ args }) => {
    await press('End show');
    await screen.findByRole('dialog');
    await expect(args.onEnd).not.toHaveBeenCalled();
    await press('End show');
    await called(args.onEnd);
    await press('End show');
    await screen.findByRole('dialog');
  },
};

export const LargeText: Story = { ...largeTextOnPhone, args: { event: fromObs } };
