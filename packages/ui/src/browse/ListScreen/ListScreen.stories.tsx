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

export const Channels: Story = { args: { kind: 'channel', feed: feedOf(channels) } };

export const Blog: Story = { args: { kind: 'blog', feed: feedOf(blogs) } };

export const Venues: Story = { args: { kind: 'venue', feed: feedOf(venues) } };

export const Clothes: Story = { args: { kind: 'clothes', feed: feedOf(clothes) } };

export const Empty: Story = { args: { feed: feedOf([]) } };

export const Loading: Story = { args: { feed: feedOf([], { status: 'loading' }) } };

export const Failed: Story = { args: { feed: feedOf([], { status: 'failed' }) } };
