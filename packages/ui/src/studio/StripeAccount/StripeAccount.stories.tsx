import type { MyPayouts } from '@houselights/contracts/payouts';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { paged } from '../../fixtures/backstage';
import { asSection, click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed, ready } from '../../fixtures/frame';
import { called, see } from '../../fixtures/keyboard';
import { connected, sent, terms, troubled } from '../../fixtures/payouts';
import { StripeAccount } from './StripeAccount';

const payouts: MyPayouts = {
  terms,
  account: connected,
  mayConnect: true,
  country: 'US',
  owedCents: 18_340,
  disputedCents: 0,
  inDebt: false,
};
const having = (changes: Partial<MyPayouts>) => ({
  value: ready({ ...payouts, ...changes }),
  transfers: paged([]),
});

const meta = {
  title: 'Studio/StripeAccount',
  component: StripeAccount,
  decorators: [asSection],
  args: {
    ...fetched(payouts),
    transfers: paged([sent]),
    setUp: submits(),
    working: [],
    onOpen: fn(),
    countries: null,
    onLoadCountries: fn(),
  },
} satisfies Meta<typeof StripeAccount>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Connected: Story = {
  play: async ({ args }) => {
    await click('Open Stripe');
    await called(args.onOpen, 'dashboard');
  },
};

export const NotSetUp: Story = { args: having({ account: null }) };

export const ChoosingACountry: Story = {
  args: having({ account: null }),
  parameters: framed,
  play: async () => {
    await click('Set up payouts');
    await see(/Choose the country/);
  },
};

export const Unfinished: Story = {
  args: having({ account: { ...connected, standing: 'onboarding', detailsDue: true } }),
};

export const RestrictedAndDisputed: Story = {
  args: {
    ...having({
      account: { ...connected, standing: 'restricted', detailsDue: true },
      disputedCents: 2800,
    }),
    transfers: paged(troubled),
  },
  play: async ({ args }) => {
    await click('Continue at Stripe');
    await called(args.onOpen, 'onboarding');
  },
};

export const PausedAndInDebt: Story = {
  args: having({ account: { ...connected, paused: true }, owedCents: 0, inDebt: true }),
};

export const PaidByHand: Story = { args: having({ terms: null, account: null }) };
