import type { Meta, StoryObj } from '@storybook/react';
import { Gem } from 'lucide-react';
import { Stack } from '..';
import { Badge } from './Badge';

const meta = {
  title: 'Primitives/Badge',
  component: Badge,
  args: { children: 'Replay' },
} satisfies Meta<typeof Badge>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Tones: Story = {
  render: (args) => (
    <Stack direction="row" gap={3} wrap>
      <Badge {...args} />
      <Badge tone="accent">Beta</Badge>
      <Badge tone="solid">$4.99</Badge>
      <Badge tone="success">Paid</Badge>
      <Badge tone="danger">Refused</Badge>
      <Badge tone="info">Pending</Badge>
      <Badge tone="overlay">
        <Gem />
        Subscribers
      </Badge>
      <Badge tone="live">Live</Badge>
    </Stack>
  ),
};
