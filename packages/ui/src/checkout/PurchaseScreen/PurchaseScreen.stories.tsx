import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { channel, paidVideo, program, shirt, venue } from '../../fixtures';
import { means, quote } from '../../fixtures/checkout';
import { buyer, codes, earlyBird, regular, taxedQuote, weekendPass } from '../../fixtures/counter';
import { BUSY, countrySource, refused, submits } from '../../fixtures/forms';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { called, fill, press, see, tabTo } from '../../fixtures/keyboard';
import { PurchaseScreen } from './PurchaseScreen';

const meta = {
  title: 'Screens/Checkout/Purchase',
  component: PurchaseScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: {
    ...submits(),
    ...means,
    ...countrySource,
    item: ready(program),
    quote: quote(1200),
    stage: 'open',
    onRetry: fn(),
    onRequote: fn(),
  },
} satisfies Meta<typeof PurchaseScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ticket: Story = {
  play: async ({ args }) => {
    await press('Pay 240.00 GLOW');
    await called(args.onSubmit, { method: 'tokens', shipment: null });
  },
};

export const WithTiers: Story = {
  args: {
    offers: ready([regular, earlyBird, weekendPass]),
    quote: taxedQuote(1200),
    codes: codes(),
    buyer,
    onChoose: fn(),
  },
  play: ({ args }) => called(args.onChoose, { offerId: 'early' }),
};

export const ByCard: Story = {
  args: { item: ready(channel), quote: quote(1500) },
  play: async ({ args }) => {
    await tabTo(screen.getByRole('radio', { name: /GLOW/ }));
    await userEvent.keyboard('{ArrowDown}');
    await press('Pay $15.00');
    await called(args.onSubmit, { method: 'card', shipment: null });
  },
};

export const NotEnoughTokens: Story = {
  args: { item: ready(channel), quote: quote(1500), balanceTokenUnits: '299999999999999999999' },
  play: async () => {
    await see('You need 0.01 GLOW more.');
    await expect(screen.queryByRole('button', { name: /^Pay/ })).toBeNull();
  },
};

export const ExpiredQuote: Story = {
  args: { item: ready(venue), quote: quote(2500, 0), cardAvailable: false },
  play: async ({ args }) => {
    await expect(screen.queryByRole('button', { name: /^Pay/ })).toBeNull();
    await press('Get a new price');
    await called(args.onRequote);
  },
};

export const Shipped: Story = {
  args: {
    item: ready(shirt),
    quote: quote(3200),
    recipient: 'Robin Avery',
    shipping: {
      shipping_state: 'Oregon',
      shipping_city: 'Portland',
      shipping_zip: '97205',
      shipping_address: '12 Lantern Row',
      shipping_telephone: '+1 212 555 0123',
    },
  },
  play: async ({ args }) => {
    await press('S', 'radio');
    await press(/^Pay/);
    await called(args.onSubmit, {
      method: 'tokens',
      shipment: {
        ...args.shipping,
        shipping_name: 'Robin Avery',
        shipping_country: 'US',
        size: 'S',
      },
    });
  },
};

export const ShippingDetailsMissing: Story = {
  args: { ...Shipped.args, recipient: '' },
  play: async () => {
    await press(/^Pay/);
    await see('Choose a size.', 'The recipient’s name is required.');
  },
};

export const BackFromTheCardPage: Story = {
  args: {
    ...Shipped.args,
    recipient: '',
    submission: refused('The card was declined. Nothing was charged.'),
    draft: { values: { size: 'S', method: 'card', shipping_name: 'Robin Avery' }, onChange: fn() },
  },
  play: async ({ args }) => {
    await fill({ City: 'Salem' });
    await called(args.draft?.onChange, {
      method: 'card',
      size: 'S',
      shipping_name: 'Robin Avery',
      shipping_city: 'Salem',
    });
    await see('Pay $32.00');
  },
};

export const NoTokenPrice: Story = {
  args: { quote: quote(1200, 5, { tokenUnits: null }) },
  play: async ({ args }) => {
    await press('Pay $12.00');
    await called(args.onSubmit, { method: 'card', shipment: null });
    await expect(screen.queryByRole('radio', { name: /GLOW/ })).toBeNull();
  },
};

export const SoldOut: Story = {
  args: { stage: 'soldOut', item: ready({ ...program, ticketsLeft: 0 }) },
};

export const Paid: Story = { args: { stage: 'done', item: ready(paidVideo) } };

export const Loading: Story = { args: { item: LOADING } };

export const Failed: Story = { args: { item: FAILED } };

export const Paying: Story = { args: { submission: BUSY } };

export const Settling: Story = {
  name: 'Settling: confirming the card payment',
  args: { stage: 'settling' },
};

export const AlreadyOwned: Story = { args: { stage: 'owned', item: ready(paidVideo) } };

export const PriceFailed: Story = { args: { quote: FAILED } };
