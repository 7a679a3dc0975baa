import type { Meta, StoryObj } from '@storybook/react';
import { Play, Search, Share2, Trash2, X } from 'lucide-react';
import { IconButton } from './IconButton';

const meta = {
  title: 'Primitives/IconButton',
  component: IconButton,
  args: { label: 'Search', children: <Search /> },
} satisfies Meta<typeof IconButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ghost: Story = {};
export const Secondary: Story = {
  args: { variant: 'secondary', label: 'Share', children: <Share2 /> },
};
export const Primary: Story = { args: { variant: 'primary', label: 'Play', children: <Play /> } };
export const Danger: Story = { args: { variant: 'danger', label: 'Delete', children: <Trash2 /> } };
export const Small: Story = { args: { size: 'small', label: 'Close', children: <X /> } };
export const Large: Story = { args: { size: 'large', variant: 'secondary' } };
export const Busy: Story = { args: { busy: true, variant: 'secondary' } };
export const Disabled: Story = { args: { disabled: true } };
