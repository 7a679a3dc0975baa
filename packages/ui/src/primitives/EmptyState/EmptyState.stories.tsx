import type { Meta, StoryObj } from '@storybook/react';
import { CalendarX } from 'lucide-react';
import { Button } from '..';
import { EmptyState } from './EmptyState';

const meta = {
  title: 'Primitives/EmptyState',
  component: EmptyState,
  args: {
    title: 'No favorites yet',
    message: 'Press the heart on anything you want to find again.',
  },
} satisfies Meta<typeof EmptyState>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithNextStep: Story = {
  args: { action: <Button href="/discover">Explore videos</Button> },
};

export const TitleOnly: Story = { args: { title: 'Nothing here yet', message: undefined } };
export const DangerWithOwnIcon: Story = {
  args: {
    tone: 'danger',
    icon: <CalendarX />,
    title: 'This show was cancelled',
    message: 'Your ticket has been refunded.',
  },
};
