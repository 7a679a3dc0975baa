import type { Sale } from '@houselights/contracts/console';
import type { Meta, StoryObj } from '@storybook/react';
import { fn, screen, userEvent } from '@storybook/test';
import { coins, paged } from '../../fixtures/backstage';
import { asSection, click, parcel, sale } from '../../fixtures/console';
import { framed } from '../../fixtures/frame';
import { called, see } from '../../fixtures/keyboard';
import { Orders } from './Orders';

const only = (fields: Partial<Sale>) => ({ records: paged([{ ...sale, ...fields }]) });

const card = (cents: number) => ({ method: 'card', cents }) as const;
const night = (_id: string, title: string, cents: number, takenBack = false) => ({
  _id,
  title,
  quantity: 2,
  charge: card(cents),
  left: card(takenBack ? 0 : cents),
  takenBack,
});
const pass = only({
  title: 'Harbour Lights weekend pass',
  charge: card(9000),
  refunded: card(2400),
  lines: [
    night('friday', 'Harbour Lights: Friday', 2400, true),
    night('saturday', 'Harbour Lights: Saturday', 3600),
    night('sunday', 'Harbour Lights: Sunday', 3000),
  ],
});

const meta = {
  title: 'Console/Orders',
  component: Orders,
  decorators: [asSection],
  args: {
    records: paged([sale]),
    working: [],
    onRefund: fn(),
    onShip: fn(),
    partRefund: { submission: { status: 'idle' }, onSubmit: fn() },
  },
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

export const APassWithANightRefunded: Story = { args: pass };

export const RefundingAnAmount: Story = {
  parameters: framed,
  play: async ({ args }) => {
    await click('Refund a part');
    await see('They keep what they bought, unless you refund all $35.00.');
    await userEvent.type(screen.getByLabelText('Amount'), '12,50{enter}');
    await called(args.partRefund?.onSubmit, { id: 'a', units: '1250', refundedUnits: '0' });
  },
};

export const RefundingALine: Story = {
  args: pass,
  parameters: framed,
  play: async ({ args }) => {
    await click('Refund a part');
    await userEvent.click(await screen.findByRole('radio', { name: /Sunday/ }));
    await click('Refund');
    await called(args.partRefund?.onSubmit, {
      id: 'a',
      lineIds: ['sunday'],
      refundedUnits: '2400',
    });
  },
};

export const RefundingOneTicket: Story = {
  args: only({ tickets: 3 }),
  parameters: framed,
  play: async ({ args }) => {
    await click('Refund a part');
    await userEvent.click(await screen.findByRole('radio', { name: 'One ticket of 3' }));
    await click('Refund');
    await called(args.partRefund?.onSubmit, { id: 'a', tickets: 1, refundedUnits: '0' });
  },
};

export const Empty: Story = { args: { records: paged([]) } };
