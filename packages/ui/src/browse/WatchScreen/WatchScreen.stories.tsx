import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { paidVideo, playback, program } from '../../fixtures';
import { FAILED, inLayout, LOADING, ready, loadedClip } from '../../fixtures/frame';
import { see } from '../../fixtures/keyboard';
import { chatProps } from '../../fixtures/live';
import { Chat } from '../../live';
import { Player } from '../../player';
import { WatchScreen } from './WatchScreen';

const meta = {
  title: 'Screens/Browse/Watch',
  component: WatchScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default')],
  args: {
    item: ready(paidVideo),
    stage: { status: 'ready' },
    player: (
      <Player
        playback={playback}
        title={paidVideo.title}
        poster={paidVideo.backdrop}
        autoPlay={false}
      />
    ),
    onToggleFavorite: fn(),
    onLogIn: fn(),
    onRetry: fn(),
  },
} satisfies Meta<typeof WatchScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Preview: Story = {
  args: { preview: true },
  play: async ({ canvasElement }) => void (await loadedClip(canvasElement)),
};

export const WaitingWithChat: Story = {
  args: {
    item: ready({ ...program, star: null, hostName: 'juno_in_row_b' }),
    stage: { status: 'waiting' },
    side: <Chat {...chatProps()} />,
  },
  play: () => see('Hosted by juno_in_row_b'),
};

export const Locked: Story = {
  render: (args) => (
    <>
      <WatchScreen {...args} stage={{ status: 'signedOut' }} />
      <WatchScreen {...args} stage={{ status: 'notEntitled' }} />
    </>
  ),
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    await userEvent.click(
      page.getAllByRole('button', { name: 'Log in or sign up' }).at(-1) as HTMLElement,
    );
    await expect(args.onLogIn).toHaveBeenCalledOnce();
    await expect(canvasElement.querySelector('video')).toBeNull();
  },
};

export const Cancelled: Story = {
  args: { item: ready({ ...program, state: 'cancelled' }), stage: { status: 'notEntitled' } },
  play: async ({ canvasElement }) => {
    await see('This show was cancelled');
    await expect(canvasElement).not.toHaveTextContent(/(need|Get) a ticket/);
  },
};

export const NeverAired: Story = {
  args: {
    item: ready({ ...program, state: 'ended', access: 'free', price: null }),
    stage: { status: 'waiting' },
  },
  play: () => see('This show did not take place'),
};

export const OffSale: Story = {
  args: { item: ready({ ...program, offSale: true }), stage: { status: 'notEntitled' } },
  play: () => see('Not on sale right now'),
};

export const FailedAndLoading: Story = {
  render: (args) => (
    <>
      <WatchScreen {...args} stage={FAILED} />
      <WatchScreen {...args} item={LOADING} />
    </>
  ),
};
