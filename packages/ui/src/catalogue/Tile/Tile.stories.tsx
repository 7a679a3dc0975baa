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
import { States } from '../../fixtures/frame';
import { Stack } from '../../primitives';
import { Tile, TileSkeleton, type TileProps } from './Tile';

const meta = {
  title: 'Catalogue/Tile',
  component: Tile,
  subcomponents: { TileSkeleton },
  args: { item: video },
} satisfies Meta<typeof Tile>;
export default meta;
type Story = StoryObj<typeof meta>;

const tiles = (width: number, named: Record<string, TileProps>) => (
  <States
    row
    of={Object.fromEntries(
      Object.entries(named).map(([name, props]) => [
        name,
        <div style={{ width }}>
          <Tile {...props} />
        </div>,
      ]),
    )}
  />
);

export const Videos: Story = {
  args: { onToggleFavorite: fn() },
  render: (args) =>
    tiles(280, {
      Free: args,
      Subscribers: { item: subscriberVideo },
      Paid: { item: paidVideo },
      Owned: { item: paidVideo, viewer: { ...viewer, owned: true, entitled: true } },
      'In progress, favorite': {
        ...args,
        item: subscriberVideo,
        viewer: { ...viewer, favorite: true, positionS: 800 },
      },
      '360°, priced in tokens': {
        item: { ...paidVideo, projection: '360', price: { cents: null, coins: 60 } },
      },
      'Long text, no image': {
        item: {
          ...video,
          artwork: null,
          title:
            'An Evening of Songs Nobody Asked For, Played in the Order in Which They Were Forgotten',
        },
      },
    }),
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    await userEvent.tab();
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.onToggleFavorite).toHaveBeenCalledWith(video);
    await expect(page.getByText('59% watched')).toBeInTheDocument();
  },
};

export const Programs: Story = {
  render: () =>
    tiles(184, {
      Upcoming: { item: program },
      Live: { item: liveProgram },
      Replay: { item: replayProgram },
      'Sold out': { item: { ...program, ticketsLeft: 0 } },
      Ended: { item: { ...replayProgram, state: 'ended' } },
      Cancelled: { item: { ...program, state: 'cancelled' } },
    }),
};

export const OtherKinds: Story = {
  render: () => (
    <Stack gap={8}>
      {tiles(280, {
        Channel: { item: channel },
        Blog: { item: blog },
        Post: { item: post },
        Venue: { item: venue },
      })}
      {tiles(184, { Star: { item: star }, Clothes: { item: shirt } })}
    </Stack>
  ),
};

export const Loading: Story = {
  render: () => (
    <States
      row
      of={Object.fromEntries(
        (['wide', 'poster', 'square', 'round'] as const).map((shape) => [
          shape,
          <div style={{ width: shape === 'wide' ? 280 : 184 }}>
            <TileSkeleton shape={shape} />
          </div>,
        ]),
      )}
    />
  ),
};

const owner = { ...viewer, entitled: true, role: 'owner' } as const;
const starless = { ...program, star: null, hostName: 'juno_in_row_b' };

export const HostedAndModerated: Story = {
  render: () =>
    tiles(160, {
      'Their own': { item: starless, viewer: owner },
      'Their own, private': { item: { ...liveProgram, unlisted: true }, viewer: owner },
      'Never aired': { item: { ...program, state: 'ended', unlisted: true }, viewer: owner },
      Moderated: { item: program, viewer: { ...owner, role: 'moderator' } },
      'Their own video': { item: paidVideo, viewer: owner },
    }),
  play: async ({ canvasElement }) => {
    const count = (text: string) => within(canvasElement).queryAllByText(text).length;
    const texts = ['Your show', 'Private', 'You moderate', 'Yours', 'juno_in_row_b', 'Included'];
    await expect(texts.map(count)).toEqual([3, 1, 1, 1, 1, 0]);
  },
};
