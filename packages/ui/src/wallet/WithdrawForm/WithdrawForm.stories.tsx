import type { Meta, StoryObj } from '@storybook/react';
import { expect } from '@storybook/test';
import { walletOverview } from '../../fixtures/checkout';
import { onCard } from '../../fixtures/fields';
import { linkedWallets, refused, submits } from '../../fixtures/forms';
import { called, focused, press, see } from '../../fixtures/keyboard';
import { WithdrawForm } from './WithdrawForm';

const meta = {
  title: 'Wallet/Withdraw form',
  component: WithdrawForm,
  decorators: [onCard(560)],
  args: { ...submits(), overview: walletOverview, wallets: linkedWallets },
} satisfies Meta<typeof WithdrawForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Blank: Story = {};

export const WholeBalance: Story = {
  play: async ({ args }) => {
    await press(/^Use 0x/);
    await press('Max');
    await see('29,998.000000011117116443 GLOW');
    await press('Withdraw');
    await called(args.onSubmit, {
      asset: 'token',
      address: linkedWallets[0]?.address,
      amount: '30000.000000011117116443',
    });
  },
};

export const Invalid: Story = {
  play: async ({ args }) => {
    await press('Withdraw');
    await focused('Send to');
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

export const Refused: Story = {
  args: { submission: refused('That is more than today’s limit leaves.') },
};
