import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent, waitFor } from '@storybook/test';
import { liveProgram, shirt, star, video, videos } from '../../fixtures';
import { FAILED, framed, LOADING, ready } from '../../fixtures/frame';
import { SearchOverlay } from './SearchOverlay';

const meta = {
  title: 'Shell/SearchOverlay',
  component: SearchOverlay,
  parameters: framed,
  args: {
    open: true,
    query: '',
    results: ready([star, video, liveProgram, shirt]),
    recentSearches: ['mara quill', 'jazz', 'lantern'],
    suggestions: videos.slice(0, 4),
    onQueryChange: fn(),
    onChoose: fn(),
    onClearRecent: fn(),
    onRetry: fn(),
    onClose: fn(),
  },
} satisfies Meta<typeof SearchOverlay>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Recent: Story = {};

export const Results: Story = {
  args: { query: 'mara' },
  play: async ({ args }) => {
    const field = await screen.findByRole('combobox');
    await waitFor(() => expect(field).toHaveFocus());
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(args.onChoose).toHaveBeenCalledWith(video);
  },
};

export const NothingFound: Story = { args: { query: 'bagpipes', results: ready([]) } };

export const Failed: Story = { args: { query: 'mara', results: FAILED } };

export const FirstVisit: Story = { args: { recentSearches: [], suggestions: [] } };

export const Searching: Story = { args: { query: 'mara', results: LOADING } };

export const SuggestionsOnly: Story = {
  args: { recentSearches: [] },
  play: async ({ args }) => {
    await waitFor(() => expect(screen.getByRole('combobox')).toHaveFocus());
    await userEvent.keyboard('m');
    await expect(args.onQueryChange).toHaveBeenCalledWith('m');
  },
};
