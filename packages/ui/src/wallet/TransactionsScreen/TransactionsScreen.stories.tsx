import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { transactions } from '../../fixtures/checkout';
import { inLayout } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { TransactionsScreen } from './TransactionsScreen';

const meta = {
  title: 'Screens/Wallet/Transactions',
  component: TransactionsScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '/transactions', true)],
  args: {
    transactions: { items: transactions, total: 40, status: 'ready' },
    filter: { kind: null, status: null },
    onFilter: fn(),
    onLoadMore: fn(),
    onExport: fn(),
  },
} satisfies Meta<typeof TransactionsScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const History: Story = {
  play: async ({ args }) => {
    await see('−240.00 GLOW', '+0.250000000 BNB', '−$24.99');
    await press('Show more');
    await called(args.onLoadMore);
    await fill({ Status: 'Pending' });
    await called(args.onFilter, { kind: null, status: 'pending' });
    await press('Export CSV');
    await called(args.onExport);
  },
};

export const Empty: Story = { args: { transactions: { items: [], total: 0, status: 'ready' } } };

export const Loading: Story = {
  args: { transactions: { items: [], total: 0, status: 'loading' } },
};

export const Failed: Story = { args: { transactions: { items: [], total: 0, status: 'failed' } } };

export const NothingMatches: Story = {
  args: { ...Empty.args, filter: { kind: 'withdrawal', status: 'failed' } },
  play: async ({ args }) => {
    await press('Clear filters');
    await called(args.onFilter, { kind: null, status: null });
  },
};
