import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { feedOf, videos } from '../../fixtures';
import { inLayout } from '../../fixtures/frame';
import { ExploreScreen } from './ExploreScreen';

const meta = {
  title: 'Screens/Browse/Explore',
  component: ExploreScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('scroller', '/discover')],
  args: {
    feed: feedOf(videos),
    category: null,
    sort: 'newest',
    onCategoryChange: fn(),
    onSortChange: fn(),
    onLoadMore: fn(),
  },
} satisfies Meta<typeof ExploreScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    await userEvent.click(page.getByRole('button', { name: 'Jazz' }));
    await expect(args.onCategoryChange).toHaveBeenCalledWith('Jazz');
    await userEvent.selectOptions(page.getByRole('combobox'), 'Most watched');
    await expect(args.onSortChange).toHaveBeenCalledWith('popular');
  },
};

export const EmptyCategory: Story = { args: { feed: feedOf([]), category: 'Jazz' } };

export const NoVideos: Story = { args: { feed: feedOf([]) } };

export const Loading: Story = { args: { feed: feedOf([], { status: 'loading' }) } };

export const Failed: Story = { args: { feed: feedOf([], { status: 'failed' }) } };
