import type { Meta, StoryObj } from '@storybook/react';
import { inLayout } from '../../fixtures/frame';
import { UpdatesResultScreen } from './UpdatesResultScreen';

const meta = {
  title: 'Screens/Browse/Updates',
  component: UpdatesResultScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: { action: 'confirm', submission: { status: 'succeeded' } },
} satisfies Meta<typeof UpdatesResultScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Confirmed: Story = {};

export const Unsubscribed: Story = { args: { action: 'unsubscribe' } };

export const Checking: Story = { args: { submission: { status: 'busy' } } };

export const ExpiredLink: Story = {
  args: { submission: { status: 'failed', message: 'This link has expired.' } },
};
