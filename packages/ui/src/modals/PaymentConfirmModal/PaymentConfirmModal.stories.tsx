import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { framed } from '../../fixtures/frame';
import { called, press, see } from '../../fixtures/keyboard';
import { PaymentConfirmModal } from './PaymentConfirmModal';

const meta = {
  title: 'Modals/PaymentConfirmModal',
  component: PaymentConfirmModal,
  parameters: framed,
  args: {
    onClose: fn(),
    title: 'SAPPHIRE plan',
    recurring: '3 Months',
    charge: { method: 'tokens', tokenUnits: '499800000000000000000' },
  },
} satisfies Meta<typeof PaymentConfirmModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Tokens: Story = {
  play: async ({ args }) => {
    await see('499.80 GLOW');
    await press('Pay now');
    await called(args.onClose, 'success');
  },
};

export const ChargedLater: Story = {
  args: { startsAt: hoursFromNow(50) },
  play: () => see('First payment', 'Due then, at today’s price'),
};

export const Card: Story = { args: { charge: { method: 'card', cents: 2499 } } };

export const OneTicketInBnb: Story = {
  args: {
    title: 'Signal & Noise',
    recurring: null,
    charge: { method: 'bnb', wei: '20500000000000000' },
  },
};
