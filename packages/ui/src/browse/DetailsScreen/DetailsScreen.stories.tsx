import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import {
  channel,
  detailed,
  feedOf,
  liveProgram,
  paidVideo,
  panorama,
  program,
  programs,
  replayProgram,
  shirt,
  venue,
  videos,
  viewer,
} from '../../fixtures';
import { drawnPanorama, FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { DetailsScreen } from './DetailsScreen';

const meta = {
  title: 'Screens/Browse/Details',
  component: DetailsScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default')],
  args: {
    item: ready(detailed(program)),
    onToggleFavorite: fn(),
    onToggleReminder: fn(),
    onReport: fn(),
    onRetry: fn(),
  },
} satisfies Meta<typeof DetailsScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const UpcomingProgram: Story = {
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    await userEvent.click(page.getByRole('button', { name: 'Remind me' }));
    await expect(args.onToggleReminder).toHaveBeenCalledOnce();
    await userEvent.click(page.getByRole('button', { name: 'Favorite' }));
    await expect(args.onToggleFavorite).toHaveBeenCalledOnce();
  },
};

export const TicketHeld: Story = {
  args: { viewer: { ...viewer, owned: true, entitled: true, reminded: true } },
};

export const SoldOut: Story = { args: { item: ready(detailed({ ...program, ticketsLeft: 0 })) } };

export const LiveShow: Story = { args: { item: ready(detailed(liveProgram)) } };

export const ReplayForSubscribers: Story = { args: { item: ready(detailed(replayProgram)) } };

export const Cancelled: Story = {
  args: { item: ready(detailed({ ...program, state: 'cancelled' })) },
};

export const Ended: Story = {
  args: { item: ready(detailed({ ...program, state: 'ended', startsAt: replayProgram.startsAt })) },
};

export const OwnPrivateShow: Story = {
  args: {
    item: ready(detailed({ ...program, star: null, hostName: 'juno_in_row_b', unlisted: true })),
    viewer: { ...viewer, entitled: true, role: 'owner' },
  },
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await expect(page.getByRole('link', { name: 'Edit event' })).toHaveAttribute(
      'href',
      `/event/${program._id}`,
    );
    await expect(page.getByRole('link', { name: 'Go to the stage' })).toBeVisible();
    await expect(page.getByText('Hosted by juno_in_row_b')).toBeVisible();
    await expect(page.getByText('Private')).toBeVisible();
  },
};

export const ModeratedShow: Story = {
  args: { viewer: { ...viewer, entitled: true, role: 'moderator' } },
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await expect(page.getByRole('link', { name: 'get a ticket' })).toHaveAttribute(
      'href',
      `/program/${program._id}/purchase`,
    );
    await expect(page.queryByRole('link', { name: 'Edit event' })).toBeNull();
  },
};

export const VideoForSale: Story = { args: { item: ready(detailed(paidVideo)) } };

export const OwnedVideo: Story = {
  args: {
    item: ready(detailed(paidVideo)),
    viewer: { ...viewer, owned: true, entitled: true, favorite: true, positionS: 754 },
    related: videos,
  },
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await expect(page.getByRole('link', { name: 'Resume from 12:34' })).toHaveAttribute(
      'href',
      `/video/${paidVideo._id}/play`,
    );
  },
};

export const Channel: Story = {
  args: {
    item: ready(detailed(channel)),
    contents: { feed: feedOf(videos.slice(0, 4)), onLoadMore: fn() },
  },
};

export const Venue: Story = {
  args: {
    item: ready(detailed(venue, { panorama })),
    contents: { feed: feedOf(programs.slice(0, 2)), onLoadMore: fn() },
  },
  play: async ({ canvasElement }) => void (await drawnPanorama(canvasElement)),
};

export const Clothes: Story = { args: { item: ready(detailed(shirt)) } };

export const Loading: Story = { args: { item: LOADING } };

export const Failed: Story = { args: { item: FAILED } };
