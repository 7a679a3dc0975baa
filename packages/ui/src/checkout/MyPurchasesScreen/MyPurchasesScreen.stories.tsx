import type { Purchase } from '@houselights/contracts/checkout';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { paidVideo, program, shirt, venue } from '../../fixtures/catalogue';
import { tokens } from '../../fixtures/checkout';
import { inLayout } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { MyPurchasesScreen } from './MyPurchasesScreen';

const bought = { status: 'paid', shipment: null, createdAt: hoursFromNow(-30) } as const;
const items: Purchase[] = [
  { ...bought, _id: '1', item: program, charge: { method: 'tokens', tokenUnits: tokens(240) } },
  {
    ...bought,
    _id: '2',
    item: shirt,
    charge: { method: 'card', cents: 3200 },
    status: 'shipped',
    shipment: { size: 'M', address: '12 Canal Street, Akron, Ohio 44301, US' },
  },
  {
    ...bought,
    _id: '3',
    item: paidVideo,
    charge: { method: 'card', cents: 499 },
    status: 'refunded',
  },
  { ...bought, _id: '4', item: venue, charge: null },
];

const meta = {
  title: 'Screens/Checkout/My Purchases',
  component: MyPurchasesScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: { shelf: 'orders', purchases: { items, total: 9, status: 'ready' }, onLoadMore: fn() },
} satisfies Meta<typeof MyPurchasesScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Orders: Story = {
  play: async ({ args }) => {
    await press('Show more');
    await called(args.onLoadMore);
  },
};

export const Empty: Story = {
  args: { shelf: 'tickets', purchases: { items: [], total: 0, status: 'ready' } },
};

export const LoadingAndFailed: Story = {
  render: (args) => (
    <>
      <MyPurchasesScreen {...args} purchases={{ items: [], total: 0, status: 'loading' }} />
      <MyPurchasesScreen {...args} purchases={{ items: [], total: 0, status: 'failed' }} />
    </>
  ),
};
