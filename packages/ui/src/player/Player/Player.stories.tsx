import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, waitFor, within } from '@storybook/test';
import { playback, video, wide } from '../../fixtures';
import { drawnPanorama, loadedClip, PATIENTLY } from '../../fixtures/frame';
import { Player } from './Player';
import { CAPTIONS_KEY } from './useCaptionChoice';

const meta = {
  title: 'Player/Player',
  component: Player,
  args: {
    playback,
    title: video.title,
    poster: wide(0),
    autoPlay: false,
    onProgress: fn(),
    onEnded: fn(),
    onRenew: fn(),
  },
  decorators: [
    (Story) => (
      <div style={{ maxWidth: 720 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof Player>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Settings: Story = {
  beforeEach: () => () => localStorage.removeItem(CAPTIONS_KEY),
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    const element = await loadedClip(canvasElement);
    await userEvent.click(page.getByRole('button', { name: 'Settings' }));
    await expect(page.getByRole('option', { name: '360p' })).toBeInTheDocument();
    await userEvent.selectOptions(page.getByLabelText('Speed'), '1.5');
    await expect(element.playbackRate).toBe(1.5);
    await userEvent.selectOptions(page.getByRole('combobox', { name: 'Captions' }), 'English');
    await waitFor(() => expect(element.textTracks[0]?.cues?.length).toBeGreaterThan(0), PATIENTLY);
  },
};

export const Live: Story = {
  args: { live: true },
  play: async ({ canvasElement }) => {
    await loadedClip(canvasElement);
    await expect(canvasElement.querySelector('media-live-button')).toBeVisible();
  },
};

/** The clip is an ordinary one, wrapped around the viewer. */
export const AllRound: Story = {
  args: { playback: { ...playback, projection: '360' } },
  play: async ({ canvasElement }) => {
    await loadedClip(canvasElement);
    await drawnPanorama(canvasElement);
  },
};
