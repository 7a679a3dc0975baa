import type { Transaction } from '@houselights/contracts/wallet';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { click, createdAt } from '../../fixtures/console';
import { Stack } from '../../primitives';
import { TransactionRow } from '../TransactionRow/TransactionRow';
import { InvoiceFiles } from './InvoiceFiles';

const paid: Transaction = {
  _id: '1',
  kind: 'purchase',
  status: 'completed',
  title: 'Loud on Purpose',
  asset: 'cents',
  amount: '-3500',
  txHash: null,
  createdAt,
};
const invoiceUrl = '/api/orders/1/invoice.pdf';
const creditNoteUrl = '/api/orders/1/credit-notes.pdf';

const meta = {
  title: 'Wallet/Invoice files',
  component: InvoiceFiles,
  args: {
    saving: [],
    onSave: fn(),
    children: (
      <Stack as="ul" gap={0} style={{ maxWidth: 720 }}>
        <TransactionRow transaction={{ ...paid, kind: 'refund', amount: '1000', creditNoteUrl }} />
        <TransactionRow transaction={{ ...paid, invoiceUrl }} />
      </Stack>
    ),
  },
} satisfies Meta<typeof InvoiceFiles>;
export default meta;
type Story = StoryObj<typeof meta>;

export const PartlyRefunded: Story = {
  async play({ args }) {
    await click('Invoice');
    await expect(args.onSave).toHaveBeenCalledWith(invoiceUrl);
  },
};
