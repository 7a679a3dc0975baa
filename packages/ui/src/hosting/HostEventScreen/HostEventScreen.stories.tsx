import type { EventValues } from '@houselights/contracts/schemas/hosting';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, waitFor } from '@storybook/test';
import { poster } from '../../fixtures';
import { BUSY, IDLE, refused, submits } from '../../fixtures/forms';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { called, fill, focused, press, see } from '../../fixtures/keyboard';
import { HostEventScreen } from './HostEventScreen';

const event: EventValues = {
  title: 'Signal & Noise',
  description: 'Two hours of new songs.',
  timezone: 'Europe/Dublin',
  date: '2026-07-04',
  time: '20:00',
  isPrivate: false,
  payPerView: true,
  priceIn: 'coins',
  coins: '240',
  price: '',
  ticketLimit: '500',
};

const meta = {
  title: 'Screens/Hosting/Host event',
  component: HostEventScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '/event', true)],
  args: {
    ...submits(),
    event: ready(null),
    mayHost: true,
    artwork: null,
    artworkUpload: IDLE,
    onArtworkChosen: fn(),
    onRetry: fn(),
  },
} satisfies Meta<typeof HostEventScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Blank: Story = {};

export const Invalid: Story = {
  play: async () => {
    await fill({ Title: 'Hi{Enter}' });
    await see(
      'Title must be at least 3 characters.',
      'Description is required.',
      'Date is required.',
    );
    await focused('Title');
  },
};

export const Editing: Story = {
  args: { event: ready(event), artwork: poster(1) },
  play: async ({ args }) => {
    await press('Save changes');
    await called(args.onSubmit, event);
  },
};

export const MakingAPaidShowFree: Story = {
  args: Editing.args,
  play: async ({ args }) => {
    await fill({ 'Event price': '' });
    await press('Pay-per-view', 'checkbox');
    await press('Save changes');
    await called(args.onSubmit, { ...event, payPerView: false, coins: '0', ticketLimit: '' });
    await see('Saving makes this show free');
  },
};

export const PricedInDollars: Story = {
  args: {
    ...Editing.args,
    event: ready({ ...event, priceIn: 'price' as const, coins: '0', price: '12.00' }),
  },
};

export const Saving: Story = { args: { ...Editing.args, submission: BUSY } };

export const PosterRefused: Story = {
  args: { artworkUpload: refused('That file is not a JPEG, PNG or WebP picture.') },
};

export const NoTokenPrice: Story = {
  parameters: { display: { prices: null } },
  play: async () => {
    await press('Pay-per-view', 'checkbox');
    await waitFor(() => expect(screen.getByRole('radio', { name: 'Dollars' })).toBeChecked());
    await expect(screen.queryByRole('radio', { name: 'GLOW' })).toBeNull();
  },
};

export const NoPlan: Story = { args: { mayHost: false } };

export const Loading: Story = { args: { event: LOADING } };

export const Failed: Story = { args: { event: FAILED } };

export const NotApproved: Story = {
  args: {
    ...Editing.args,
    approval: { status: 'declined', note: 'Please say who else is playing.' },
  },
};

export const ForArtistsOnly: Story = {
  args: { mayHost: false },
  parameters: { site: { hosting: { who: 'artists', approval: false } } },
};
