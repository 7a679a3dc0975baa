import type { Meta, StoryObj } from '@storybook/react';
import { portrait } from '../../fixtures';
import { Stack } from '..';
import { Avatar } from './Avatar';

const meta = {
  title: 'Primitives/Avatar',
  component: Avatar,
  args: { name: 'Robin Ashby', size: 56 },
} satisfies Meta<typeof Avatar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Kinds: Story = {
  render: (args) => (
    <Stack direction="row" gap={3} wrap>
      <Avatar {...args} />
      <Avatar {...args} color="#7a4bd0" />
      <Avatar {...args} src={portrait(0)?.url} />
      <Avatar name="émile" color="#ffd166" />
      <Avatar name="" size={28} />
    </Stack>
  ),
};
