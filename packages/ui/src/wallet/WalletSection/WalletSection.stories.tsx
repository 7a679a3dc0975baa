import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen } from '@storybook/test';
import { prices, site } from '../../fixtures';
import { balances, linkedWallets } from '../../fixtures/forms';
import { States } from '../../fixtures/frame';
import { tabTo } from '../../fixtures/keyboard';
import { Card } from '../../primitives';
import { CoinList } from '../CoinList/CoinList';
import { CopyButton } from '../CopyButton/CopyButton';
import { ExternalWallets } from '../ExternalWallets/ExternalWallets';
import { WalletSection, type WalletSectionProps } from './WalletSection';

const meta = {
  title: 'Wallet/WalletSection',
  component: WalletSection,
  subcomponents: { CoinList, ExternalWallets, CopyButton },
  args: { balances, prices, externalWallets: linkedWallets },
} satisfies Meta<typeof WalletSection>;
export default meta;
type Story = StoryObj<typeof meta>;

const panel = (props: WalletSectionProps) => (
  <Card padding="compact" style={{ width: 292 }}>
    <WalletSection {...props} />
  </Card>
);

export const EveryState: Story = {
  render: (args) => (
    <States
      row
      of={{
        Up: panel(args),
        Down: panel({
          ...args,
          balances: { tokenUnits: '30000000000011117116443', wei: '1234567891999999999' },
          prices: { ...prices, change24hPercent: -7.5 },
        }),
        'Unchanged and empty': panel({
          balances: { tokenUnits: '0', wei: '0' },
          prices: { ...prices, change24hPercent: 0 },
          externalWallets: [],
        }),
        Loading: panel({ balances: null, prices: null, externalWallets: [] }),
      }}
    />
  ),
};

export const OnASiteWithNoChain: Story = {
  render: panel,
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
  render: panel,
  play: async () => {
    await tabTo(screen.getByRole('button', { name: 'About held funds' }));
    await expect(await screen.findByRole('tooltip')).toHaveTextContent('highest bidder');
  },
};
