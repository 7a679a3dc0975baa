import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { user } from '../../fixtures';
import { onPhone } from '../../fixtures/shell';
import { Header } from '../../shell';
import { NotificationBell } from './NotificationBell';

const meta = {
  title: 'Shell/NotificationBell',
  component: NotificationBell,
  parameters: { layout: 'fullscreen' },
  args: { unread: 3 },
  render: (args) => (
    <Header
      path="/"
      user={user}
      bell={<NotificationBell {...args} />}
      onOpenSearch={fn()}
      onOpenMore={fn()}
      onOpenAccount={fn()}
      onGoLive={fn()}
    />
  ),
} satisfies Meta<typeof NotificationBell>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unread: Story = {};

export const Many: Story = { args: { unread: 27 } };

export const AllRead: Story = { args: { unread: 0 } };

export const OnPhone: Story = { parameters: onPhone };
