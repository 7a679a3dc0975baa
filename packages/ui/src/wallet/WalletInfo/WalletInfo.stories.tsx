import type { WalletOverview } from '@houselights/contracts/chain';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { AccountScreen } from '../../accounts/AccountScreen/AccountScreen';
import { prices, site, user } from '../../fixtures';
import { IDLE, linkedWallets, refused, submits } from '../../fixtures/forms';
import { FAILED, inLayout, LOADING } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { WalletInfo } from './WalletInfo';

const balances = { tokenUnits: '30000000000011117116443', wei: '250000000000000000' };
const overview: WalletOverview = {
  balances,
  reachable: true,
  network: {
    chainId: 56,
    name: 'BNB Smart Chain',
    coinSymbol: 'BNB',
    rpcUrl: null,
    tokenAddress: `0x${'7'.repeat(40)}`,
    tokenDecimals: 18,
    local: false,
  },
  rules: {
    token: {
      fee: '2000000000000000000',
      minimum: '10000000000000000000',
      leftToday: '100000000000000000000000',
    },
    bnb: { fee: '0', minimum: '1000000000000000', leftToday: '10000000000000000000' },
  },
};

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
    balances,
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

export const Linked: Story = {
  play: async ({ args }) => {
    await press(/^Unlink/);
    await called(args.onUnlink, 'wallet-1');
    await press(/^Use 0x/);
    await press('Max');
    await see('29,998.000000011117116443 GLOW');
    await press('Withdraw');
    await called(args.withdrawal.onSubmit, {
      asset: 'token',
      address: linkedWallets[0]?.address,
      amount: '30000.000000011117116443',
    });
  },
};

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
    await fill({ 'Amount to deposit': '1,250{Enter}' });
    await see('1,250 could be thousands or a decimal. Write 1250 or 1.250.');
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

export const LoadingAndFailed: Story = {
  render: (args) => (
    <>
      <WalletInfo {...args} overview={LOADING} />
      <WalletInfo {...args} overview={FAILED} />
    </>
  ),
};
