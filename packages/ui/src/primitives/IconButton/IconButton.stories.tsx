import type { Meta, StoryObj } from '@storybook/react';
import { Play, Search, Share2, X } from 'lucide-react';
import { Stack } from '..';
import { IconButton } from './IconButton';

const meta = {
  title: 'Primitives/IconButton',
  component: IconButton,
  args: { label: 'Search', children: <Search /> },
} satisfies Meta<typeof IconButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Variants: Story = {
  render: (args) => (
    <Stack direction="row" gap={3} wrap>
      <IconButton {...args} />
      <IconButton label="Share" variant="secondary">
        <Share2 />
      </IconButton>
      <IconButton label="Play" variant="primary" size="large">
        <Play />
      </IconButton>
      <IconButton label="Close" size="small">
        <X />
      </IconButton>
    </Stack>
  ),
};
