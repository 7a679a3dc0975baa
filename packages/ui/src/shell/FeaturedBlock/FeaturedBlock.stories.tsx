import type { Meta, StoryObj } from '@storybook/react';
import { channels, videos } from '../../fixtures';
import { FeaturedBlock } from './FeaturedBlock';

const meta = {
  title: 'Shell/FeaturedBlock',
  component: FeaturedBlock,
  parameters: { layout: 'fullscreen' },
  args: { items: channels },
} satisfies Meta<typeof FeaturedBlock>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Channels: Story = {};

export const Videos: Story = { args: { items: videos } };
