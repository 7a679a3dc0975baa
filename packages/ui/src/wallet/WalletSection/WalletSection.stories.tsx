import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen } from '@storybook/test';
import { prices, site } from '../../fixtures';
import { onCard } from '../../fixtures/fields';
import { balances, linkedWallets } from '../../fixtures/forms';
import { see, tabTo } from '../../fixtures/keyboard';
import { WalletSection } from './WalletSection';

const meta = {
  title: 'Wallet/WalletSection',
  component: WalletSection,
  decorators: [onCard(340)],
  args: { balances, prices, externalWallets: linkedWallets },
} satisfies Meta<typeof WalletSection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Linked: Story = {};

export const EmptyAndNotConnected: Story = {
  args: { balances: { tokenUnits: '0', wei: '0' }, externalWallets: [] },
  play: () => see('Not Connected'),
};

export const Loading: Story = {
  args: { balances: null, prices: null, externalWallets: [] },
  play: () => expect(screen.queryByText('Not Connected')).toBeNull(),
};

export const OnASiteWithNoChain: Story = {
  args: { balances: { ...balances, wei: '0' } },
  parameters: { site: { payments: { ...site.payments, topUpMethods: ['card'] } } },
  play: async () => {
    await expect(screen.getByRole('region', { name: 'Wallet' })).not.toHaveTextContent(
      /BNB|External/,
    );
    await expect(screen.getAllByRole('link')).toEqual([
      screen.getByRole('link', { name: 'BUY GLOW' }),
    ]);
  },
};

export const HoldHint: Story = {
  play: async () => {
    await tabTo(screen.getByRole('button', { name: 'About held funds' }));
    await expect(await screen.findByRole('tooltip')).toHaveTextContent('highest bidder');
  },
};
