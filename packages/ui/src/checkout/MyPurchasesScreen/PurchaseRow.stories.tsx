import type { Meta, StoryObj } from '@storybook/react';
import { hoursFromNow, program, paidVideo, shirt } from '../../fixtures';
import { purchase, shipment } from '../../fixtures/checkout';
import { atWidth, inList } from '../../fixtures/fields';
import { PurchaseRow } from './PurchaseRow';

const meta = {
  title: 'Checkout/Order row',
  component: PurchaseRow,
  decorators: [inList, atWidth(720)],
  args: { purchase: purchase() },
} satisfies Meta<typeof PurchaseRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ShowCancelled: Story = {
  args: { purchase: purchase({ item: { ...program, state: 'cancelled' } }) },
};

export const BeingPacked: Story = { args: { purchase: purchase({ item: shirt, shipment }) } };

export const PartlyRefunded: Story = {
  args: {
    purchase: purchase({
      charge: { method: 'card', cents: 1200 },
      refunded: { method: 'card', cents: 400 },
    }),
  },
};

export const TakenDown: Story = {
  args: { purchase: purchase({ item: paidVideo, takenDown: true }) },
};

export const RentalsWithGifts: Story = {
  args: {
    purchase: purchase({
      item: paidVideo,
      orderTitle: '48-hour rental',
      quantity: 3,
      hasGifts: true,
      accessWindow: { hours: 48, endsAt: hoursFromNow(1) },
    }),
  },
};
