import type { Claim } from '@houselights/contracts/tickets';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { paidVideo, program } from '../../fixtures';
import { inLayout, LOADING, ready } from '../../fixtures/frame';
import { called, press, see } from '../../fixtures/keyboard';
import { ticketTerms } from '../../fixtures/tickets';
import { ClaimScreen } from './ClaimScreen';

const gift: Claim = {
  ...ticketTerms,
  source: 'gift',
  state: 'open',
  from: 'Noor',
  note: 'Happy birthday! Front row, on your own sofa.',
  email: 'ada@example.com',
};
const invitation: Claim = { ...gift, source: 'guestList', from: null, note: null };

const meta = {
  title: 'Screens/Checkout/Claim',
  component: ClaimScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: {
    claim: ready(gift),
    claimant: null,
    submission: { status: 'idle' },
    onSubmit: fn(),
    onRetry: fn(),
    onLogIn: fn(),
  },
} satisfies Meta<typeof ClaimScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithNoAccount: Story = {
  play: async ({ args }) => {
    await press('Claim your gift');
    await called(args.onSubmit, { email: 'ada@example.com' });
  },
};

export const GuestList: Story = {
  args: { claim: ready(invitation), claimant: 'ada@example.com' },
  play: async ({ args }) => {
    await press('Claim your ticket');
    await called(args.onSubmit, {});
  },
};

export const PassThatTheyHave: Story = {
  args: {
    claim: ready({
      ...gift,
      title: 'Weekend pass',
      items: [program, paidVideo],
      accessHours: 48,
      from: null,
      note: null,
    }),
    claimant: 'ada@example.com',
    submission: {
      status: 'failed',
      message: 'You already have this, so the ticket is left for somebody else.',
    },
  },
};

export const Claimed: Story = { args: { claim: ready({ ...gift, state: 'yours' }) } };

export const ClaimedByAnother: Story = {
  args: { claim: ready({ ...gift, state: 'claimed' }) },
  play: () => see('This has been claimed already'),
};

export const TakenBack: Story = { args: { claim: ready(null) } };

export const Loading: Story = { args: { claim: LOADING } };
