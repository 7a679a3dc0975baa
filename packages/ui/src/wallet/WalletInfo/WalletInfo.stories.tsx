import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { AccountScreen } from '../../accounts/AccountScreen/AccountScreen';
import { prices, user } from '../../fixtures';
import { balances, IDLE, linkedWallets } from '../../fixtures/forms';
import { inLayout } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { WalletInfo } from './WalletInfo';

const meta = {
  title: 'Screens/Wallet/Wallet info',
  component: WalletInfo,
  parameters: { layout: 'fullscreen' },
  decorators: [
    (Story) => (
      <AccountScreen tab="wallet-info">
        <Story />
      </AccountScreen>
    ),
    inLayout('default', '/user', true),
  ],
  args: {
    user: { ...user, externalWalletProviders: linkedWallets },
    balances,
    prices,
    linking: IDLE,
    onLink: fn(),
    onUnlink: fn(),
    onWithdraw: fn(),
  },
} satisfies Meta<typeof WalletInfo>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Linked: Story = {
  play: async ({ args }) => {
    await press(/^Unlink/);
    await called(args.onUnlink, 'wallet-1');
  },
};
