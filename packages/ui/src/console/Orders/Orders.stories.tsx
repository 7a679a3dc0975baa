import type { Sale } from '@houselights/contracts/console';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { coins, paged } from '../../fixtures/backstage';
import { asSection, click, parcel, sale } from '../../fixtures/console';
import { framed } from '../../fixtures/frame';
import { Orders } from './Orders';

const only = (fields: Partial<Sale>) => ({ records: paged([{ ...sale, ...fields }]) });

const meta = {
  title: 'Console/Orders',
  component: Orders,
  decorators: [asSection],
  args: { records: paged([sale]), working: [], onRefund: fn(), onShip: fn() },
} satisfies Meta<typeof Orders>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Paid: Story = {};

export const ToShip: Story = { args: { records: paged([parcel]) } };

export const Shipped: Story = { args: only({ ...parcel, status: 'shipped' }) };

export const PartlyRefunded: Story = { args: only({ refunded: { method: 'card', cents: 400 } }) };

export const Refunded: Story = {
  args: only({ status: 'refunded', charge: { method: 'tokens', tokenUnits: coins(100) } }),
};

export const Disputed: Story = { args: only({ alert: 'disputed' }) };

export const RefundFailed: Story = { args: only({ status: 'refunded', alert: 'refundFailed' }) };

export const ConfirmingARefund: Story = { parameters: framed, play: () => click('Refund') };

export const Empty: Story = { args: { records: paged([]) } };
