import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { program, paidVideo, shirt, venue, liveProgram, replayProgram } from '../../fixtures';
import { purchase, shipment } from '../../fixtures/checkout';
import { inLayout } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { MyPurchasesScreen } from './MyPurchasesScreen';

const orders = [
  purchase(),
  purchase({ item: shirt, charge: { method: 'card', cents: 3200 }, status: 'shipped', shipment }),
  purchase({ item: paidVideo, charge: { method: 'card', cents: 499 }, status: 'refunded' }),
  purchase({ item: venue, charge: null }),
];

const meta = {
  title: 'Screens/Checkout/My Purchases',
  component: MyPurchasesScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: {
    shelf: 'orders',
    purchases: { items: orders, total: 9, status: 'ready' },
    onLoadMore: fn(),
  },
} satisfies Meta<typeof MyPurchasesScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Orders: Story = {
  play: async ({ args }) => {
    await press('Show more');
    await called(args.onLoadMore);
  },
};

export const Tickets: Story = {
  args: {
    shelf: 'tickets',
    unsent: 2,
    purchases: {
      items: [liveProgram, program, replayProgram].map((item) => purchase({ item })),
      total: 3,
      status: 'ready',
    },
  },
};

export const Empty: Story = {
  args: { shelf: 'tickets', purchases: { items: [], total: 0, status: 'ready' } },
};

export const Loading: Story = { args: { purchases: { items: [], total: 0, status: 'loading' } } };

export const Failed: Story = { args: { purchases: { items: [], total: 0, status: 'failed' } } };
