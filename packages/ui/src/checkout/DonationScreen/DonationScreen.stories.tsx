import type { DonationRecipient } from '@houselights/contracts/checkout';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { star, stars } from '../../fixtures';
import { means, tokens } from '../../fixtures/checkout';
import { submits, SUCCEEDED } from '../../fixtures/forms';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { DonationScreen } from './DonationScreen';

const recipients: DonationRecipient[] = [
  ...stars.slice(0, 3),
  { _id: 'charity-1', kind: 'charity', title: 'Instruments for Schools', artwork: null },
];

const meta = {
  title: 'Screens/Checkout/Donation',
  component: DonationScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: { ...submits(), ...means, recipients: ready(recipients), onRetry: fn() },
} satisfies Meta<typeof DonationScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Giving: Story = {
  play: async ({ args }) => {
    await press(new RegExp(star.title), 'radio');
    await fill({ 'Message (optional)': 'Encore!' });
    await press('Donate');
    await called(args.onSubmit, {
      recipientId: star._id,
      amount: '10',
      wholeBalance: false,
      message: 'Encore!',
      method: 'tokens',
    });
  },
};

export const NoTokenPrice: Story = {
  args: { recipientId: star._id, balanceTokenUnits: '0' },
  parameters: { display: { prices: null } },
  play: async ({ args }) => {
    await press('Donate');
    await called(args.onSubmit, {
      recipientId: star._id,
      amount: '10',
      wholeBalance: false,
      message: '',
      method: 'card',
    });
  },
};

export const Failed: Story = { args: { recipients: FAILED } };

export const Loading: Story = { args: { recipients: LOADING } };

export const NobodyChosen: Story = {
  play: async () => {
    await press('Donate');
    await see('Choose who to support.');
  },
};

export const NotEnoughTokens: Story = {
  args: { recipientId: star._id, balanceTokenUnits: tokens(40) },
};

export const Thanks: Story = { args: { submission: SUCCEEDED } };

export const NoRecipients: Story = { args: { recipients: ready([]) } };
