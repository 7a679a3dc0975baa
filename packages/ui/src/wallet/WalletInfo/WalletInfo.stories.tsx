import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { AccountScreen } from '../../accounts/AccountScreen/AccountScreen';
import { prices, site, user } from '../../fixtures';
import { walletOverview as overview } from '../../fixtures/checkout';
import { IDLE, linkedWallets, refused, submits } from '../../fixtures/forms';
import { FAILED, inLayout, LOADING } from '../../fixtures/frame';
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
    overview: { status: 'ready', data: overview },
    balances: overview.balances,
    prices,
    linking: IDLE,
    onLink: fn(),
    onUnlink: fn(),
    deposit: submits(),
    withdrawal: submits(),
    faucet: submits(),
  },
} satisfies Meta<typeof WalletInfo>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Linked: Story = {};

export const DemoChain: Story = {
  args: {
    user: { ...user, externalWalletProviders: [] },
    overview: {
      status: 'ready',
      data: {
        ...overview,
        network: { ...overview.network, name: 'Houselights demo chain', local: true },
      },
    },
  },
  play: async ({ args }) => {
    await press('Get 0.1 BNB');
    await called(args.faucet.onSubmit, 'bnb');
  },
};

export const ChainOutOfReach: Story = {
  args: {
    overview: { status: 'ready', data: { ...overview, reachable: false } },
    linking: refused(
      'A request is already waiting in Lantern Wallet. Open it, answer that one, and try again.',
    ),
  },
};

export const NoChain: Story = {
  args: {
    overview: { status: 'ready', data: null },
    balances: { tokenUnits: '250000000000000000000', wei: '0' },
  },
  parameters: { site: { payments: { ...site.payments, topUpMethods: ['card'] } } },
};

export const Loading: Story = { args: { overview: LOADING, balances: null, prices: null } };

export const Failed: Story = { args: { overview: FAILED } };
