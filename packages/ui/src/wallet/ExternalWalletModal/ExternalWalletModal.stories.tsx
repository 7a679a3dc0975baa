import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { user } from '../../fixtures';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { ExternalWalletModal } from './ExternalWalletModal';

const meta: Meta<typeof ExternalWalletModal> = {
  title: 'Modals/ExternalWalletModal',
  component: ExternalWalletModal,
  parameters: framed,
  args: { onClose: fn(), onChoose: fn() },
};
export default meta;
type Story = StoryObj<typeof ExternalWalletModal>;

const icon = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#3b82c4"/></svg>')}`;

export const Choosing: Story = {
  args: {
    step: 'choose',
    wallets: [
      { id: 'lantern', name: 'Lantern Wallet', icon },
      { id: 'usher', name: 'Usher', icon: null },
    ],
  },
  play: async ({ args }) => {
    await press('Usher');
    await called(args.onChoose, 'usher');
  },
};

export const NoWallet: Story = {
  args: {
    step: 'missing',
    pageUrl: 'https://example.com/user/wallet-info',
    depositQr: user.BSCWalletQR,
  },
};

export const WaitingForWallet: Story = { args: { step: 'sign', walletName: 'Lantern Wallet' } };

export const ApprovingTheTransfer: Story = { args: { step: 'send', walletName: 'Lantern Wallet' } };

export const WaitingForTheChain: Story = { args: { step: 'arriving' } };
