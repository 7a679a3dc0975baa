import type { Meta, StoryObj } from '@storybook/react';
import { Skeleton } from './Skeleton';

const meta = {
  title: 'Primitives/Skeleton',
  component: Skeleton,
  args: { width: 200 },
} satisfies Meta<typeof Skeleton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const TextLine: Story = {};
export const Block: Story = { args: { shape: 'block', ratio: '16 / 9' } };
export const Circle: Story = { args: { shape: 'circle', width: 48 } };
