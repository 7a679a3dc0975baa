import type { Meta, StoryObj } from '@storybook/react';
import { expect, fireEvent, fn, screen, spyOn, userEvent, waitFor, within } from '@storybook/test';
import { oneRendition, playback, video, wide } from '../../fixtures';
import {
  drawnPanorama,
  framed,
  loadedClip,
  PATIENTLY,
  playingClip,
  stillPlayer,
} from '../../fixtures/frame';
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

export const Paused: Story = {
  args: { playback: oneRendition },
  // Unlike a play function, this runs in every language.
  experimental_afterEach: async ({ canvasElement }) => void (await loadedClip(canvasElement)),
};

const captionLift = (element: HTMLElement) =>
  getComputedStyle(element).getPropertyValue('--hl-caption-lift');

/** Left alone, the controls go. */
export const Playing: Story = {
  args: { playback: oneRendition },
  play: async ({ canvasElement }) => {
    const element = await playingClip(canvasElement);
    await waitFor(() => expect(canvasElement.querySelector('.controls')).not.toBeVisible());
    await expect(captionLift(element)).toBe('');
  },
};

/** While the keyboard is on a control, the controls stay, and the captions stand clear of them. */
export const CaptionsAboveControls: Story = {
  name: 'Captions above focused controls',
  args: { playback: oneRendition },
  beforeEach: () => {
    localStorage.setItem(CAPTIONS_KEY, 'en');
    return () => localStorage.removeItem(CAPTIONS_KEY);
  },
  play: async ({ canvasElement }) => {
    const element = await playingClip(canvasElement);
    const part = (selector: string) => canvasElement.querySelector(selector) as HTMLElement;
    await waitFor(() => expect(element.textTracks[0]?.activeCues).toHaveLength(1), PATIENTLY);
    // A button, then a slider, whose focus is inside its shadow root.
    for (const control of [
      part('.row media-play-button'),
      part('media-time-range').shadowRoot?.querySelector('input'),
    ]) {
      control?.focus();
      await userEvent.keyboard('{Shift}');
      // As after two idle seconds.
      await fireEvent.mouseLeave(part('media-controller'));
      await expect(part('media-controller')).toHaveAttribute('userinactive');
      await waitFor(() => expect(part('.controls')).toHaveStyle({ opacity: '1' }));
      const barPx =
        element.getBoundingClientRect().bottom -
        part('media-time-range').getBoundingClientRect().top;
      await expect(parseFloat(captionLift(element))).toBeGreaterThanOrEqual(barPx);
    }
    await stillPlayer(canvasElement);
  },
};

export const Settings: Story = {
  parameters: framed,
  beforeEach: () => () => localStorage.removeItem(CAPTIONS_KEY),
  play: async ({ canvasElement }) => {
    const element = await loadedClip(canvasElement);
    await userEvent.click(within(canvasElement).getByRole('button', { name: 'Settings' }));
    const menu = within(await screen.findByRole('dialog', { name: 'Settings' }));
    await expect(menu.getByRole('option', { name: '360p' })).toBeInTheDocument();
    await userEvent.selectOptions(menu.getByRole('combobox', { name: 'Speed' }), '1.5');
    await expect(element.playbackRate).toBe(1.5);
    await userEvent.selectOptions(menu.getByRole('combobox', { name: 'Captions' }), 'English');
    await waitFor(() => expect(element.textTracks[0]?.cues?.length).toBeGreaterThan(0), PATIENTLY);
    await waitFor(() => expect(canvasElement.querySelector('media-captions-button')).toBeChecked());
    await stillPlayer(canvasElement);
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
  name: '360°',
  args: { playback: { ...oneRendition, projection: '360' } },
  play: async ({ canvasElement }) => {
    await loadedClip(canvasElement);
    await drawnPanorama(canvasElement);
  },
};

/** The browser refused to start with sound. */
export const TapForSound: Story = {
  args: { playback: oneRendition, autoPlay: true },
  beforeEach: () => {
    const { play } = HTMLMediaElement.prototype;
    const spy = spyOn(HTMLMediaElement.prototype, 'play').mockImplementation(function (
      this: HTMLMediaElement,
    ) {
      this.playbackRate = 0;
      return this.muted ? play.call(this) : Promise.reject(new DOMException('', 'NotAllowedError'));
    });
    return () => spy.mockRestore();
  },
  play: async ({ canvasElement }) => {
    await within(canvasElement).findByRole('button', { name: 'Tap for sound' }, PATIENTLY);
    await playingClip(canvasElement);
  },
};

/** Its address answers with something other than a playlist. */
export const Reconnecting: Story = {
  args: { playback: { url: 'clip/captions.vtt' }, live: true },
  play: async ({ canvasElement, args }) => {
    await within(canvasElement).findByText('Reconnecting…', {}, PATIENTLY);
    await expect(args.onRenew).toHaveBeenCalled();
    await stillPlayer(canvasElement);
  },
};

let later: Window['setTimeout'] | undefined;

/** A recording gives up after six tries. Here it does not wait between them. */
export const Failed: Story = {
  args: { playback: { url: 'clip/captions.vtt' } },
  beforeEach: () => {
    // This runs at each render, and only the last one is undone.
    later ??= window.setTimeout.bind(window);
    const hurried = (callback: () => void, delayMs = 0, ...args: unknown[]) =>
      later?.(callback, delayMs >= 1000 && delayMs <= 5000 ? 0 : delayMs, ...args);
    Object.assign(window, { setTimeout: hurried });
    return () => void Object.assign(window, { setTimeout: later });
  },
  play: async ({ canvasElement }) => {
    await within(canvasElement).findByText('The video stopped loading', {}, PATIENTLY);
    await stillPlayer(canvasElement);
  },
};
