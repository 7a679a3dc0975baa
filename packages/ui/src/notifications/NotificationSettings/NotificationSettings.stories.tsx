import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { AccountScreen } from '../../accounts';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { NotificationSettings } from './NotificationSettings';

const meta = {
  title: 'Screens/Notifications/Settings',
  component: NotificationSettings,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '/user/notifications', true)],
  render: (args) => (
    <AccountScreen tab="notifications">
      <NotificationSettings {...args} />
    </AccountScreen>
  ),
  args: {
    choices: ready({
      announced: { site: true, mail: true, push: true },
      live: { site: true, mail: false, push: true },
      published: { site: true, mail: false, push: false },
    }),
    push: 'off',
    onRetry: fn(),
    onChoose: fn(),
    onPush: fn(),
  },
} satisfies Meta<typeof NotificationSettings>;
export default meta;
type Story = StoryObj<typeof meta>;

export const PushOff: Story = {
  async play({ args, canvasElement }) {
    const screen = within(canvasElement);
    const live = within(screen.getByRole('group', { name: 'A show goes live' }));
    await userEvent.click(live.getByRole('checkbox', { name: 'Email' }));
    await expect(args.onChoose).toHaveBeenCalledWith({ kind: 'live', way: 'mail', on: true });
    await userEvent.click(screen.getByRole('button', { name: 'Turn push on' }));
    await expect(args.onPush).toHaveBeenCalledWith(true);
  },
};

export const PushOn: Story = { args: { push: 'on' } };

export const PushBlocked: Story = { args: { push: 'blocked' } };

export const PushUnsupported: Story = { args: { push: 'unsupported' } };

export const Loading: Story = { args: { choices: LOADING, push: 'checking' } };

export const Failed: Story = { args: { choices: FAILED } };
