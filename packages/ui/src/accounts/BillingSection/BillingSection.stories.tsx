import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { countrySource, submits } from '../../fixtures/forms';
import { LOADING, ready } from '../../fixtures/frame';
import { called, fill } from '../../fixtures/keyboard';
import { BillingSection } from './BillingSection';

const meta = {
  title: 'Accounts/BillingSection',
  component: BillingSection,
  args: { ...submits(), ...countrySource, billing: ready(null), onRetry: fn() },
} satisfies Meta<typeof BillingSection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Blank: Story = {};

export const Filled: Story = {
  args: {
    billing: ready({ billing_state: 'Oregon', billing_city: 'Portland', billing_zip: '97205' }),
  },
  play: async ({ args }) => {
    await fill({ Address: '12 Lantern Row', 'Mobile number': '+1 212 555 0123{Enter}' });
    await called(args.onSubmit, expect.objectContaining({ shipping_city: 'Portland' }));
  },
};

export const ShippingElsewhere: Story = { args: { billing: ready({ isSameAsBilling: false }) } };

export const Loading: Story = { args: { billing: LOADING } };
