import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { blog, feedOf, paidVideo, program, video, viewer } from '../../fixtures';
import { inLayout } from '../../fixtures/frame';
import { FavesScreen } from './FavesScreen';

const meta = {
  title: 'Screens/Browse/My Faves',
  component: FavesScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '/my-faves', true)],
  args: {
    tab: 'favorites',
    feed: feedOf([video, program, paidVideo, blog]),
    viewerStates: Object.fromEntries(
      [video, program, paidVideo, blog].map(({ _id }) => [_id, { ...viewer, favorite: true }]),
    ),
    onToggleFavorite: fn(),
    onLoadMore: fn(),
  },
} satisfies Meta<typeof FavesScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Favorites: Story = {};

export const Events: Story = {
  args: {
    tab: 'events',
    feed: feedOf([program]),
    viewerStates: { [program._id]: { ...viewer, owned: true, entitled: true } },
  },
};

export const NoFavoritesYet: Story = { args: { feed: feedOf([]) } };

export const NoStarsYet: Story = { args: { tab: 'artists', feed: feedOf([]) } };

export const Loading: Story = { args: { feed: feedOf([], { status: 'loading' }) } };

export const Failed: Story = { args: { feed: feedOf([], { status: 'failed' }) } };
