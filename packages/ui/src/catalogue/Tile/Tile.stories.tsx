import type { ThemeOptions } from '@mui/material/styles';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import {
  blog,
  channel,
  liveProgram,
  paidVideo,
  post,
  program,
  replayProgram,
  shirt,
  star,
  subscriberVideo,
  venue,
  video,
  viewer,
} from '../../fixtures';
import { see } from '../../fixtures/keyboard';
import { HouselightsProvider } from '../../theme';
import { SHAPES } from './facts';
import { Tile, TileSkeleton } from './Tile';

const meta = {
  title: 'Catalogue/Tile',
  component: Tile,
  subcomponents: { TileSkeleton },
  args: { item: video },
  decorators: [
    (Story, { args: { item, shape = SHAPES[item.kind] } }) => (
      <div style={{ maxWidth: shape === 'wide' ? '17.5rem' : '11.5rem' }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof Tile>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FreeVideo: Story = {};

export const ForSubscribers: Story = { args: { item: subscriberVideo } };

export const Paid: Story = { args: { item: paidVideo } };

export const AllRoundInTokens: Story = {
  name: '360°, priced in tokens',
  args: { item: { ...paidVideo, projection: '360', price: { cents: null, coins: 60 } } },
};

export const Owned: Story = {
  args: { item: paidVideo, viewer: { ...viewer, owned: true, entitled: true } },
};

/** A channel or a pass that the viewer bought opens it. */
export const Included: Story = { args: { item: paidVideo, viewer: { ...viewer, entitled: true } } };

export const PartlyWatched: Story = {
  args: { item: subscriberVideo, viewer: { ...viewer, positionS: 800 } },
  play: () => see('59% watched'),
};

export const Favorite: Story = {
  args: { viewer: { ...viewer, favorite: true }, onToggleFavorite: fn() },
  play: async ({ args }) => {
    await userEvent.tab();
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.onToggleFavorite).toHaveBeenCalledWith(video);
    await userEvent.tab();
  },
};

export const LongTitleNoImage: Story = {
  args: {
    item: {
      ...video,
      artwork: null,
      title:
        'An Evening of Songs Nobody Asked For, Played in the Order in Which They Were Forgotten',
    },
  },
};

export const Upcoming: Story = { args: { item: program } };

export const Live: Story = { args: { item: liveProgram } };

export const Replay: Story = { args: { item: replayProgram } };

export const SoldOut: Story = {
  name: 'Sold-out tile',
  args: { item: { ...program, ticketsLeft: 0 } },
  play: async ({ canvasElement }) => {
    await see('Sold out');
    await expect(canvasElement).not.toHaveTextContent('$12.00');
  },
};

/** It has sold out, which is nothing to someone with a ticket. */
export const TicketHeld: Story = {
  args: {
    item: { ...program, ticketsLeft: 0 },
    viewer: { ...viewer, owned: true, entitled: true },
  },
  play: async ({ canvasElement }) => {
    await see('Owned');
    await expect(canvasElement).not.toHaveTextContent('Sold out');
  },
};

/** Its time passed, and it never went on air. */
export const Ended: Story = {
  args: { item: { ...program, state: 'ended', startsAt: replayProgram.startsAt, unlisted: true } },
  play: async ({ canvasElement }) => {
    await see('Ended');
    await expect(canvasElement).not.toHaveTextContent('Private');
  },
};

export const Cancelled: Story = { args: { item: { ...program, state: 'cancelled' } } };

const owner = { ...viewer, entitled: true, role: 'owner' } as const;

export const OwnPrivateShow: Story = {
  args: {
    item: { ...program, star: null, hostName: 'juno_in_row_b', unlisted: true },
    viewer: owner,
  },
  play: async ({ canvasElement }) => {
    await see('Your show', 'Private', 'juno_in_row_b');
    await expect(canvasElement).not.toHaveTextContent('Included');
  },
};

export const Moderated: Story = {
  args: { item: program, viewer: { ...owner, role: 'moderator' } },
  play: async ({ canvasElement }) => {
    await see('You moderate');
    await expect(canvasElement).not.toHaveTextContent('Included');
  },
};

export const OwnVideo: Story = {
  args: { item: paidVideo, viewer: owner },
  play: async ({ canvasElement }) => {
    await see('Yours');
    await expect(canvasElement).not.toHaveTextContent('Included');
  },
};

export const Channel: Story = { args: { item: channel } };

export const Article: Story = { args: { item: blog } };

export const Post: Story = { args: { item: post } };

export const Venue: Story = { args: { item: venue } };

export const Star: Story = { args: { item: star } };

export const Clothes: Story = { args: { item: shirt } };

export const Loading: Story = {
  render: ({ shape }) => <TileSkeleton shape={shape} />,
  args: { shape: 'wide' },
};

const theme: ThemeOptions = {
  components: {
    HlTile: {
      defaultProps: { shape: 'square' },
      styleOverrides: {
        root: { textAlign: 'center' },
        artwork: { borderRadius: 0 },
        title: { textTransform: 'uppercase' },
      },
    },
  },
};

/** `HlTile` takes `defaultProps`, and `styleOverrides` for `root`, `artwork`, `title`, `date`, `byline` and `banner`. */
export const RestyledByTheme: Story = {
  args: { item: program },
  decorators: [
    (Story) => (
      <HouselightsProvider theme={theme}>
        <Story />
      </HouselightsProvider>
    ),
  ],
  play: async ({ canvasElement }) => {
    const title = within(canvasElement).getByRole('link');
    await expect(title).toHaveStyle({ textAlign: 'center', textTransform: 'uppercase' });
    await expect(canvasElement.querySelector('.art')).toHaveStyle({ borderRadius: '0px' });
    await expect(title.parentElement).toHaveAttribute('data-shape', 'square');
  },
};
