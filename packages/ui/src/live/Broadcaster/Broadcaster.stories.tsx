import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { WatchScreen } from '../../browse';
import { liveProgram } from '../../fixtures';
import { inLayout, ready } from '../../fixtures/frame';
import { called, press, see } from '../../fixtures/keyboard';
import { chatProps, hostedEvent, signal } from '../../fixtures/live';
import { inView } from '../../fixtures/shell';
import { pictured, stageArgs, StageWithCamera, type StageArgs } from '../../fixtures/stage';
import { Chat } from '../Chat/Chat';
import { Broadcaster } from './Broadcaster';

const meta: Meta<StageArgs> = {
  title: 'Screens/Live/Broadcaster',
  component: Broadcaster,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '', true)],
  args: stageArgs(),
  render: (args) => (
    <WatchScreen
      item={ready({ ...liveProgram, state: args.event.state })}
      stage={{ status: 'ready' }}
      onToggleFavorite={fn()}
      player={<StageWithCamera {...args} />}
      hosting
      side={
        <Chat {...chatProps()} standing={{ role: 'host', banned: false, timedOutUntil: null }} />
      }
    />
  ),
};
export default meta;
type Story = StoryObj<StageArgs>;

export const CameraRefused: Story = {
  args: {
    failure:
      'The browser was not allowed to use it. Allow it beside the address bar, and try again.',
  },
  play: async ({ args }) => {
    await press('Rehearse');
    await called(args.onRehearse, true);
    await press('Turn on camera');
    await called(args.onCapture, { source: 'camera' });
  },
};

export const ReadyToGoOnAir: Story = {
  args: { cameraOn: true, uplink: 'sending', event: { ...hostedEvent, rehearsing: true, signal } },
  play: async ({ args }) => {
    await pictured();
    await inView('Go on air');
    await press('Go on air');
    await called(args.onRehearse, false);
  },
};

export const OnAirFromTheCamera: Story = {
  args: { cameraOn: true, uplink: 'sending', event: { ...hostedEvent, state: 'live', signal } },
  play: async () => {
    await see(/2,480 kbit\/s/);
    await pictured();
  },
};

export const RehearsingFromObs: Story = {
  args: { event: { ...hostedEvent, rehearsing: true, signal: { ...signal, via: 'rtmp' } } },
  play: () => inView('Go on air'),
};

/** With MediaMTX, an encoder has two more ways in. */
export const OnAirBySrt: Story = {
  name: 'On air by SRT',
  args: {
    event: {
      ...hostedEvent,
      state: 'live',
      signal: { ...signal, via: 'srt' },
      frontRows: { taken: 38, seats: 50 },
    },
    ingest: ready({
      rtmpUrl: 'rtmp://example.com/live',
      streamKey: 'an-invented-key',
      whipUrl: 'https://example.com/api/whip',
      srtUrl: 'srt://example.com:8890?streamid=an-invented-key',
    }),
  },
  play: async () => {
    await see(/by SRT/);
    await expect(screen.getByRole('textbox', { name: 'WHIP server' })).toBeVisible();
    await expect(screen.getByRole('textbox', { name: 'SRT address' })).toHaveValue('•'.repeat(24));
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
    await screen.findByRole('dialog', { name: 'Start the show early?' });
    await expect(args.onRehearse).not.toHaveBeenCalled();
  },
};
