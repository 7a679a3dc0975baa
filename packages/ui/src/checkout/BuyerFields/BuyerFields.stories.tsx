import type { Meta, StoryObj } from '@storybook/react';
import { buyer } from '../../fixtures/counter';
import { called, fill, press } from '../../fixtures/keyboard';
import { BuyerFields } from './BuyerFields';

const meta = {
  title: 'Checkout/BuyerFields',
  component: BuyerFields,
  args: buyer,
} satisfies Meta<typeof BuyerFields>;
export default meta;
type Story = StoryObj<typeof meta>;

const business = { name: 'Lantern Row BV', vatNumber: 'NL004495445B01' };

export const PrivateBuyer: Story = {
  play: async ({ args }) => {
    await press('Buying for a business?');
    await fill({ 'Business name': business.name, 'VAT number': `${business.vatNumber}{Enter}` });
    await called(args.onChange, { country: 'DE', business });
  },
};

export const Business: Story = {
  args: { country: 'NL', business },
  play: async ({ args }) => {
    await press('Change the business');
    await press('Buy as a private person');
    await called(args.onChange, { country: 'NL', business: null });
  },
};
