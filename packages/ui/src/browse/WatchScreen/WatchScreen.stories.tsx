import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import {
  liveProgram,
  oneRendition,
  paidVideo,
  program,
  replayProgram,
  subscriberVideo,
  videos,
  viewer,
} from '../../fixtures';
import { FAILED, inLayout, loadedClip, LOADING, playingClip, ready } from '../../fixtures/frame';
import { see } from '../../fixtures/keyboard';
import { chatProps, room } from '../../fixtures/live';
import { Chat } from '../../live';
import { Player } from '../../player';
import { WatchScreen } from './WatchScreen';

const meta = {
  title: 'Screens/Browse/Watch',
  component: WatchScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [
    (Story, context) => inLayout('default', '', context.parameters.signedIn)(Story, context),
  ],
  args: {
    item: ready(paidVideo),
    stage: { status: 'ready' },
    player: (
      <Player
        playback={oneRendition}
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

export const Video: Story = {
  args: { viewer: { ...viewer, owned: true, entitled: true }, related: videos.slice(3) },
  // Unlike a play function, this runs in every language.
  experimental_afterEach: async ({ canvasElement }) => void (await loadedClip(canvasElement)),
};

export const Preview: Story = {
  args: { preview: true },
  play: async ({ canvasElement }) => void (await loadedClip(canvasElement)),
};

export const LiveShowWithChat: Story = {
  name: 'Watching a live show with chat',
  parameters: { signedIn: true },
  args: {
    item: ready(liveProgram),
    player: <Player live playback={oneRendition} title={liveProgram.title} autoPlay={false} />,
    side: <Chat {...chatProps()} />,
  },
  play: async ({ canvasElement }) => void (await playingClip(canvasElement)),
};

export const WaitingWithChat: Story = {
  name: 'Countdown with chat',
  parameters: { signedIn: true },
  args: {
    item: ready({ ...program, star: null, hostName: 'juno_in_row_b' }),
    stage: { status: 'waiting' },
    side: <Chat {...chatProps()} room={{ ...room, state: 'upcoming', onAir: false }} />,
  },
  play: () => see('Hosted by juno_in_row_b'),
};

export const WaitingForTheHost: Story = {
  args: {
    item: ready({ ...program, startsAt: liveProgram.startsAt }),
    stage: { status: 'waiting' },
  },
  play: () => see('Waiting for the stage'),
};

export const HouseFull: Story = {
  args: { item: ready(liveProgram), stage: { status: 'full' } },
  play: () => see('The house is full'),
};

export const PreparingTheReplay: Story = {
  args: { item: ready(replayProgram), stage: { status: 'waiting' } },
  play: () => see('Almost ready'),
};

export const NeedsALogin: Story = {
  args: { stage: { status: 'signedOut' } },
  play: async ({ canvasElement, args }) => {
    const page = within(within(canvasElement).getByRole('main'));
    await userEvent.click(page.getByRole('button', { name: 'Log in or sign up' }));
    await expect(args.onLogIn).toHaveBeenCalledOnce();
    await expect(canvasElement.querySelector('video')).toBeNull();
  },
};

export const NeedsATicket: Story = {
  args: { item: ready(program), stage: { status: 'notEntitled' } },
};

export const NeedsAPlan: Story = {
  args: { item: ready(subscriberVideo), stage: { status: 'notEntitled' } },
};

export const NeedsBuying: Story = { args: { stage: { status: 'notEntitled' } } };

export const SoldOut: Story = {
  args: { item: ready({ ...program, ticketsLeft: 0 }), stage: { status: 'notEntitled' } },
  play: () => see('Sold out'),
};

export const OffSale: Story = {
  args: { item: ready({ ...program, offSale: true }), stage: { status: 'notEntitled' } },
  play: () => see('Not on sale right now'),
};

export const Cancelled: Story = {
  args: { item: ready({ ...program, state: 'cancelled' }), stage: { status: 'notEntitled' } },
  play: async ({ canvasElement }) => {
    await see('This show was cancelled');
    await expect(canvasElement).not.toHaveTextContent(/(need|Get) a ticket/);
  },
};

export const NeverAired: Story = {
  name: 'Ended, never aired',
  args: {
    item: ready({ ...program, state: 'ended', access: 'free', price: null }),
    stage: { status: 'waiting' },
  },
  play: () => see('This show did not take place'),
};

export const FailedToStart: Story = { args: { stage: FAILED } };

export const Loading: Story = { args: { item: LOADING } };

export const Failed: Story = { args: { item: FAILED } };
