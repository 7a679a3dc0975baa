import type { Meta, StoryObj } from '@storybook/react';
import { hoursFromNow, paidVideo, program } from '../../fixtures';
import { see } from '../../fixtures/keyboard';
import { Stack } from '../../primitives';
import { AccessNote } from './AccessNote';

const meta = {
  title: 'Checkout/AccessNote',
  component: AccessNote,
  args: { item: paidVideo, accessWindow: { hours: 48, endsAt: hoursFromNow(31) } },
} satisfies Meta<typeof AccessNote>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Running: Story = { play: () => see(/31 hours left to watch/) };

export const FromStartToEnd: Story = {
  render: () => (
    <Stack gap={3}>
      <AccessNote item={program} accessWindow={{ hours: 48, endsAt: null }} />
      {[null, 120, 0.5, -2].map((left) => (
        <AccessNote
          key={left}
          item={paidVideo}
          accessWindow={{ hours: 168, endsAt: left === null ? null : hoursFromNow(left) }}
        />
      ))}
    </Stack>
  ),
  play: () =>
    see(/After the show/, /first press play/, /5 days left/, /30 minutes left/, /ran out/),
};
