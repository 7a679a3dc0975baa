import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { IDLE, refused } from '../../fixtures/forms';
import { inLayout, ready } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { SandboxCardScreen } from './SandboxCardScreen';

const meta = {
  title: 'Screens/Checkout/Sandbox card',
  component: SandboxCardScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: {
    payment: ready({
      _id: 'payment-1',
      title: 'SAPPHIRE plan',
      cents: 2499,
      recurring: '3 Months',
    }),
    submission: IDLE,
    onRetry: fn(),
    onAnswer: fn(),
  },
} satisfies Meta<typeof SandboxCardScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Paying: Story = {
  play: async ({ args }) => {
    await press('Pay $24.99');
    await called(args.onAnswer, 'pay');
  },
};

export const Declined: Story = {
  args: { submission: refused('The card was declined. Nothing was charged.') },
  play: async ({ args }) => {
    await press('Decline the card');
    await called(args.onAnswer, 'decline');
  },
};

export const ConfirmingACard: Story = {
  name: 'Confirming a card',
  args: { payment: ready({ ...meta.args.payment.data, startsAt: hoursFromNow(24 * 20) }) },
};
