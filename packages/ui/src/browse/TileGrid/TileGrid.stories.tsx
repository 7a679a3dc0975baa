import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, waitFor } from '@storybook/test';
import { feedOf, video, videos } from '../../fixtures';
import { EmptyState } from '../../primitives';
import { TileGrid } from './TileGrid';

const meta = {
  title: 'Catalogue/TileGrid',
  component: TileGrid,
  args: {
    feed: feedOf(videos.slice(0, 4), { total: 40 }),
    empty: <EmptyState title="Nothing here" />,
    onLoadMore: fn(),
  },
} satisfies Meta<typeof TileGrid>;
export default meta;
type Story = StoryObj<typeof meta>;

export const MoreToCome: Story = {
  play: ({ args }) => waitFor(() => expect(args.onLoadMore).toHaveBeenCalledOnce()),
};

export const LoadingMore: Story = {
  args: { feed: feedOf([video], { total: 40, status: 'loading' }) },
};

export const NextPageFailed: Story = {
  args: { feed: feedOf([video], { total: 40, status: 'failed' }) },
};
