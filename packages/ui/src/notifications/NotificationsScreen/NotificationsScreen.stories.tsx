import type { Item } from '@houselights/contracts/catalogue';
import type { NotificationEntry, NotificationKind } from '@houselights/contracts/notifications';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { liveProgram, post, program, video } from '../../fixtures';
import { inLayout } from '../../fixtures/frame';
import { NotificationsScreen } from './NotificationsScreen';

const entry = (kind: NotificationKind, item: Item, read: boolean, more = 0): NotificationEntry => ({
  _id: `${kind}-${item._id}`,
  itemId: item._id,
  at: video.publishedAt,
  ...{ kind, item, read, more },
});

const items = [
  entry('live', liveProgram, false),
  entry('announced', program, false),
  entry('published', video, true, 49),
  entry('published', post, true),
];

const meta = {
  title: 'Screens/Notifications/List',
  component: NotificationsScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '/notifications', true)],
  args: { feed: { status: 'ready', items, total: 9 }, onLoadMore: fn() },
} satisfies Meta<typeof NotificationsScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithNews: Story = {
  async play({ args, canvasElement }) {
    const screen = within(canvasElement);
    await expect(screen.getByRole('link', { name: /and 49 more/ })).toHaveAttribute(
      'href',
      `/${video.star?.urlId}`,
    );
    await userEvent.click(screen.getByRole('button', { name: 'Show more' }));
    await expect(args.onLoadMore).toHaveBeenCalledOnce();
  },
};

export const Empty: Story = { args: { feed: { status: 'ready', items: [], total: 0 } } };

export const Loading: Story = { args: { feed: { status: 'loading', items: [], total: 0 } } };

export const Failed: Story = { args: { feed: { status: 'failed', items: [], total: 0 } } };
