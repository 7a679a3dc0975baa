import type { Meta, StoryObj } from '@storybook/react';
import { MobileNav } from './MobileNav';

const meta = {
  title: 'Shell/MobileNav',
  component: MobileNav,
  parameters: {
    layout: 'fullscreen',
    viewport: { defaultViewport: 'phone' },
    docs: { description: { story: 'Hidden from 1024 px up: open the story itself to see it.' } },
  },
  args: { path: '/stars', liveActive: true },
} satisfies Meta<typeof MobileNav>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnStars: Story = {};
