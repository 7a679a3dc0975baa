import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { called, press, see } from '../../fixtures/keyboard';
import { hostedEvent, room } from '../../fixtures/live';
import { Stack } from '../../primitives';
import { ShowTools } from './ShowTools';

const meta = {
  title: 'Live/ShowTools',
  component: ShowTools,
  decorators: [
    (Story) => (
      <Stack direction="row" wrap>
        {Story()}
      </Stack>
    ),
  ],
  args: { id: hostedEvent._id, room: { ...room, onAir: false }, manages: true, onTakeStage: fn() },
} satisfies Meta<typeof ShowTools>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AdminWhileTheHostIsAway: Story = {
  play: async ({ args }) => {
    await see('Waiting for the host');
    await press('Host’s controls');
    await called(args.onTakeStage);
  },
};

export const ViewerWhileTheHostIsAway: Story = { args: { manages: false } };

export const AdminOnAir: Story = { args: { room } };

export const HostAfterTheShow: Story = {
  args: { room: { ...room, state: 'ended', onAir: false } },
};
