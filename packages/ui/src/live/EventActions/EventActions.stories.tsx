import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, within } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { press, see } from '../../fixtures/keyboard';
import { hostedEvent } from '../../fixtures/live';
import { Stack } from '../../primitives';
import { EventActions } from './EventActions';

const meta = {
  title: 'Live/EventActions',
  component: EventActions,
  parameters: framed,
  decorators: [
    (Story) => (
      <Stack direction="row" gap={3} wrap>
        {Story()}
      </Stack>
    ),
  ],
  args: { event: hostedEvent, onCancel: fn() },
} satisfies Meta<typeof EventActions>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Cancelling: Story = {
  play: async () => {
    await press('Cancel event');
    await see(/All 214 tickets are refunded in full/);
  },
};

export const Upcoming: Story = {};

export const CancellingOnAir: Story = {
  args: { event: { ...hostedEvent, state: 'live', ticketsSold: 0 } },
  play: async () => {
    await press('Cancel event');
    await see(/its recording is deleted/);
  },
};

export const ForAProducer: Story = {
  args: { event: { ...hostedEvent, stageOnly: 'producer' } },
  play: async ({ canvasElement }) => {
    const { getAllByRole, queryByRole } = within(canvasElement);
    await expect(getAllByRole('link').map((link) => link.textContent)).toEqual([
      'Go to the stage',
      'Embed',
    ]);
    await expect(queryByRole('button')).toBeNull();
  },
};
