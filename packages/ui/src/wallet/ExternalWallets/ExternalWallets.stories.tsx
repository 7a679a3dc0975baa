import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { onCard } from '../../fixtures/fields';
import { linkedWallets } from '../../fixtures/forms';
import { called, press } from '../../fixtures/keyboard';
import { ExternalWallets } from './ExternalWallets';

const meta = {
  title: 'Wallet/ExternalWallets',
  component: ExternalWallets,
  decorators: [onCard(340)],
  args: { wallets: linkedWallets, onUnlink: fn() },
} satisfies Meta<typeof ExternalWallets>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Linked: Story = {
  play: async ({ args }) => {
    await press(/^Unlink/);
    await called(args.onUnlink, 'wallet-1');
  },
};

export const NotConnected: Story = { args: { wallets: [] } };
