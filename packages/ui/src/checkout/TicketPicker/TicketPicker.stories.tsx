import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { hoursFromNow, paidVideo } from '../../fixtures';
import { quote } from '../../fixtures/checkout';
import {
  boxOffice,
  codes,
  earlyBird,
  offerOf,
  picking,
  regular,
  taxedQuote,
  tier,
} from '../../fixtures/counter';
import { refused } from '../../fixtures/forms';
import { FAILED, LOADING, ready } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { TicketPicker } from './TicketPicker';

const meta = {
  title: 'Checkout/TicketPicker',
  component: TicketPicker,
  parameters: { site: boxOffice },
  args: picking(),
} satisfies Meta<typeof TicketPicker>;
export default meta;
type Story = StoryObj<typeof meta>;

const link = (offerId: string, quantity = 1) => ({ offerId, quantity, gift: false });
const noPayButton = () => expect(screen.queryByRole('button', { name: /^Pay/ })).toBeNull();
const withTokens = { site: { ...boxOffice, tokens: true, pages: { consent: null, checkout: [] } } };

export const NothingFilledIn: Story = {
  play: async ({ args }) => {
    await press('Pay €12.00');
    await see('Email is a required field.', 'Tick this box to go on.');
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

export const SeveralWithACode: Story = {
  args: {
    linked: link('early', 2),
    codes: codes({ discount: 'FRIENDS' }),
    quote: taxedQuote(1200, 3, { discount: { code: 'FRIENDS', cents: 900 } }),
  },
  play: async ({ args }) => {
    await press('One more');
    await press('One more');
    await called(args.onChoose, { offerId: 'early', quantity: 3 });
    await see('That is all there is left.', 'Pay €27.00');
    await press('Remove the code');
    await called(args.codes?.onRemove);
  },
};

export const CodeUsedUp: Story = {
  args: { codes: codes({ discount: 'FRIENDS', refusal: 'This code has been used up.' }) },
  play: async ({ args }) => {
    await see('This code has been used up.');
    await fill({ 'Discount or presale code': 'ENCORE{Enter}' });
    await called(args.codes?.onEnter, 'ENCORE');
    await expect(screen.queryByText('Email is a required field.')).toBeNull();
  },
};

export const PayWhatYouWant: Story = {
  args: { linked: link('supporter'), quote: taxedQuote(4000) },
  play: async ({ args }) => {
    await fill({ 'Your price': '20{Enter}' });
    await see('Your price must be at least €25.00.');
    await fill({ 'Your price': '40' });
    await called(args.onChoose, { offerId: 'supporter', payCents: 4000 });
  },
};

export const RentalWithTaxOnTop: Story = {
  parameters: withTokens,
  args: {
    item: paidVideo,
    guest: undefined,
    offers: ready([offerOf(paidVideo, { name: 'Rental', priceCents: 500, accessHours: 48 })]),
    quote: taxedQuote(500, 1, {
      tax: {
        country: 'DE',
        included: false,
        reverseCharge: false,
        rates: [{ percent: 19, cents: 95 }],
      },
      totalCents: 595,
    }),
  },
  play: async ({ args }) => {
    await see('Yours to watch for 48 hours from your first play.', 'Tax, 19%');
    await press('Pay 119.00 GLOW');
    await called(args.onSubmit, { method: 'tokens', shipment: null });
  },
};

export const Presale: Story = {
  args: {
    codes: codes({ presale: 'FANCLUB' }),
    offers: ready([
      { ...regular, state: 'notYet', onSaleFrom: hoursFromNow(40) },
      tier('fans', 'Fan club', 1200, { hidden: true }),
    ]),
  },
  play: ({ args }) => called(args.onChoose, { offerId: 'fans' }),
};

export const TierSoldOutMeanwhile: Story = {
  args: {
    offers: ready([regular, { ...earlyBird, state: 'soldOut', left: 0 }]),
    linked: link('early'),
    quote: taxedQuote(1800),
  },
  play: () => see(/is sold out\. You can still choose another/, 'Pay €18.00'),
};

export const SoldOut: Story = {
  args: {
    offers: ready(
      [regular, earlyBird].map((one) => ({ ...one, state: 'soldOut' as const, left: 0 })),
    ),
    quote: LOADING,
  },
  play: noPayButton,
};

export const PriceChanged: Story = {
  args: {
    offers: ready([regular]),
    quote: taxedQuote(1800),
    submission: refused('The total is now €18.00. Nothing was charged.'),
  },
};

export const NoCards: Story = {
  parameters: withTokens,
  args: { cardAvailable: false, buyer: undefined, offers: ready([regular]), quote: quote(1800) },
  play: async () => {
    await expect(screen.getByRole('link', { name: 'Log in to pay' })).toBeVisible();
    await noPayButton();
  },
};

export const AlreadyOwned: Story = {
  args: { stage: 'owned', guest: undefined, quote: FAILED },
  play: noPayButton,
};

export const WaitingInLine: Story = {
  args: {
    guest: undefined,
    offers: ready([regular]),
    quote: taxedQuote(1800),
    submission: { status: 'busy' },
    line: { place: 312, onLeave: fn() },
  },
  play: async ({ args }) => {
    await see('You are number 312 in line');
    await press('Leave the line');
    await called(args.line?.onLeave);
  },
};

export const Settling: Story = { args: { stage: 'settling' } };

export const TicketsToSend: Story = { args: { stage: 'done', afterwards: 'share' } };

export const Failed: Story = { args: { offers: FAILED } };
