import type { Meta, StoryObj } from '@storybook/react';
import { Stack } from '..';
import { Skeleton } from './Skeleton';

const meta = {
  title: 'Primitives/Skeleton',
  component: Skeleton,
  args: { width: 200 },
} satisfies Meta<typeof Skeleton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Shapes: Story = {
  render: (args) => (
    <Stack direction="row" gap={3} wrap>
      <Skeleton shape="circle" width={48} />
      <Skeleton {...args} />
      <Skeleton shape="block" width={160} ratio="16 / 9" />
    </Stack>
  ),
};
