import type { Meta, StoryObj } from '@storybook/react';
import { transactions } from '../../fixtures/checkout';
import { atWidth, inList } from '../../fixtures/fields';
import { TransactionRow } from './TransactionRow';

const meta = {
  title: 'Wallet/Transaction row',
  component: TransactionRow,
  decorators: [inList, atWidth(720)],
  args: { transaction: transactions[0] },
} satisfies Meta<typeof TransactionRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Purchase: Story = {};

export const PendingWithdrawal: Story = { args: { transaction: transactions[1] } };

export const DepositOnChain: Story = { args: { transaction: transactions[2] } };

export const FailedPayment: Story = { args: { transaction: transactions[3] } };

export const Refunded: Story = { args: { transaction: transactions[4] } };
