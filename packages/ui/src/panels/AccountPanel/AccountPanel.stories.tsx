import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { prices, user } from '../../fixtures';
import { framed } from '../../fixtures/frame';
import { balances } from '../../fixtures/forms';
import { SubscriptionCard } from '../../plans';
import { WalletSection } from '../../wallet';
import { fits, largeTextOnPhone } from '../../fixtures/shell';
import { AccountPanel } from './AccountPanel';

const meta = {
  title: 'Shell/AccountPanel',
  component: AccountPanel,
  parameters: framed,
  args: {
    open: true,
    subscription: <SubscriptionCard user={user} />,
    wallet: <WalletSection balances={balances} prices={prices} externalWallets={[]} />,
    onLogOut: fn(),
    onClose: fn(),
  },
} satisfies Meta<typeof AccountPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {
  play: async ({ args }) => {
    (await screen.findByRole('button', { name: 'LOG OUT' })).focus({ preventScroll: true });
    await userEvent.keyboard('{Enter}');
    await expect(args.onLogOut).toHaveBeenCalledOnce();
  },
};

export const Artist: Story = { args: { studioHref: '/studio' } };

export const Admin: Story = { args: { studioHref: '/studio', adminHref: '/admin' } };

export const BalancesInLargeText: Story = {
  ...largeTextOnPhone,
  play: async () => {
    const panel = await screen.findByRole('dialog');
    await fits(panel);
    panel.lastElementChild?.scrollIntoView();
  },
};

export const Guest: Story = { args: { guestEmail: 'robin@example.com' } };
