import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { detailed, essay, feedOf, gallery, posts, star, videos, viewer } from '../../fixtures';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { StarScreen } from './StarScreen';

const meta = {
  title: 'Screens/Browse/Star',
  component: StarScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default')],
  args: {
    star: ready(detailed(star, { body: essay, gallery })),
    tab: 'videos',
    feed: feedOf(videos.slice(0, 4)),
    onToggleFavorite: fn(),
    onLoadMore: fn(),
    onRetry: fn(),
  },
} satisfies Meta<typeof StarScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Videos: Story = {
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    await userEvent.click(page.getByRole('button', { name: 'Follow' }));
    await expect(args.onToggleFavorite).toHaveBeenCalledOnce();
  },
};

export const BioFollowing: Story = { args: { tab: 'bio', viewer: { ...viewer, favorite: true } } };

export const Gallery: Story = { args: { tab: 'gallery' } };

export const Posts: Story = { args: { tab: 'posts', feed: feedOf(posts) } };

export const NoVideos: Story = { args: { feed: feedOf([]) } };

export const Loading: Story = { args: { star: LOADING } };

export const Failed: Story = { args: { star: FAILED } };
