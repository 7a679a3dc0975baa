import type { Meta, StoryObj } from '@storybook/react';
import { tokens } from '../../fixtures/checkout';
import { balances, submits } from '../../fixtures/forms';
import { inLayout } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { BuyTokenScreen } from './BuyTokenScreen';

const meta = {
  title: 'Screens/Checkout/Buy tokens',
  component: BuyTokenScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: { ...submits(), methods: ['bnb', 'wallet', 'card'], balances },
} satisfies Meta<typeof BuyTokenScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithBnb: Story = {
  play: async ({ args }) => {
    await fill({ 'Amount in US dollars': '4,99' });
    await see('≈ 99.80 GLOW');
    await press('$50');
    await press('Buy GLOW');
    await called(args.onSubmit, { amount: '50', method: 'bnb' });
  },
};

export const Bought: Story = {
  args: { boughtTokenUnits: tokens(1000), returnTo: '/program/1/purchase' },
};

export const ByCard: Story = { args: { methods: ['card'] } };

export const NotOnSale: Story = { args: { methods: [] } };
