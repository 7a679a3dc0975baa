import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { user } from '../../fixtures';
import { BUSY, IDLE, refused, SUCCEEDED } from '../../fixtures/forms';
import { called, press } from '../../fixtures/keyboard';
import { ConfirmingScreen } from './ConfirmingScreen';

const meta = {
  title: 'Screens/Accounts/Confirming',
  component: ConfirmingScreen,
  parameters: { layout: 'fullscreen' },
  args: { confirmation: BUSY, email: user.email, resend: IDLE, onResend: fn() },
} satisfies Meta<typeof ConfirmingScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {};

export const Expired: Story = {
  args: { confirmation: refused('It has expired or was already used.') },
  play: async ({ args }) => {
    await press('Resend the link');
    await called(args.onResend, { email: user.email });
  },
};

export const Resent: Story = { args: { ...Expired.args, resend: SUCCEEDED } };
