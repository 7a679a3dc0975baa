import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { blogs, channels, clothes, feedOf, programs, stars, venues } from '../../fixtures';
import { inLayout } from '../../fixtures/frame';
import { ListScreen } from './ListScreen';

const meta = {
  title: 'Screens/Browse/Lists',
  component: ListScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('scroller')],
  args: { kind: 'program', feed: feedOf(programs), onLoadMore: fn() },
} satisfies Meta<typeof ListScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const Stars: Story = { args: { kind: 'star', feed: feedOf(stars) } };

export const ChannelsBlogVenuesAndClothes: Story = {
  render: (args) => (
    <>
      <ListScreen {...args} kind="channel" feed={feedOf(channels)} />
      <ListScreen {...args} kind="blog" feed={feedOf(blogs)} />
      <ListScreen {...args} kind="venue" feed={feedOf(venues)} />
      <ListScreen {...args} kind="clothes" feed={feedOf(clothes)} />
    </>
  ),
};

export const EmptyFailedAndLoading: Story = {
  render: (args) => (
    <>
      {(['ready', 'failed', 'loading'] as const).map((status) => (
        <ListScreen key={status} {...args} feed={feedOf([], { status })} />
      ))}
    </>
  ),
};
