import type { InvoiceSummary } from '@houselights/contracts/tax';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent, waitFor } from '@storybook/test';
import { paged } from '../../fixtures/backstage';
import { asSection, click, createdAt } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { Invoices } from './Invoices';

const invoice: InvoiceSummary = {
  _id: 'INV-000214',
  kind: 'invoice',
  orderId: 'a',
  title: 'Loud on Purpose',
  issuedAt: createdAt,
  buyer: 'Robin Avery',
  country: 'DE',
  totalCents: 3500,
  taxCents: 229,
  currency: 'EUR',
  url: '/api/admin/invoices/INV-000214',
};

const meta = {
  title: 'Console/Invoices',
  component: Invoices,
  decorators: [asSection],
  args: {
    records: paged<InvoiceSummary>([
      { ...invoice, _id: 'CN-000009', kind: 'creditNote', totalCents: -1750, taxCents: -114 },
      invoice,
      { ...invoice, _id: 'INV-000213', buyer: 'Atelier Brume SARL', totalCents: 3271, taxCents: 0 },
    ]),
    saving: [],
    onSave: fn(),
    accounts: submits(),
  },
} satisfies Meta<typeof Invoices>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Issued: Story = {};

export const Empty: Story = { args: { records: paged([]) } };

export const Exporting: Story = {
  parameters: framed,
  async play({ args }) {
    await click('Export CSV');
    await userEvent.click(await screen.findByLabelText('Totals by country and rate'));
    await click('Download');
    await waitFor(() =>
      expect(args.accounts.onSubmit).toHaveBeenCalledWith({
        from: expect.stringMatching(/-01$/),
        to: expect.stringMatching(/-(28|29|30|31)$/),
        rows: 'totals',
      }),
    );
  },
};
