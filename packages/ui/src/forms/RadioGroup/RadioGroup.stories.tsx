import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { means } from '../../fixtures/checkout';
import { atWidth, keepsChoice } from '../../fixtures/fields';
import { called, press } from '../../fixtures/keyboard';
import { methodOptions } from '../../checkout/payment/methods';
import { RadioGroup } from './RadioGroup';

const SIZES = ['S', 'M', 'L'].map((size) => ({ value: size, label: size }));

const meta = {
  title: 'Forms/RadioGroup',
  component: RadioGroup,
  decorators: [keepsChoice, atWidth(520)],
  args: { name: 'size', label: 'Size', options: SIZES, value: '', onChange: fn() },
} satisfies Meta<typeof RadioGroup>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NothingChosen: Story = {};

export const Chosen: Story = {
  play: async ({ args }) => {
    await press('S', 'radio');
    await userEvent.keyboard('{ArrowDown}');
    await called(args.onChange, 'M');
    await expect(screen.getByRole('radio', { name: 'M' })).toBeChecked();
  },
};

export const WithDisabledOption: Story = {
  args: {
    value: 'S',
    options: [...SIZES.slice(0, 2), { value: 'L', label: 'L', detail: 'Sold out', disabled: true }],
  },
};

export const PaymentMethods: Story = {
  args: {
    name: 'method',
    label: 'Pay with',
    optionWidth: 240,
    value: 'tokens',
    options: methodOptions(means, 'GLOW'),
  },
};

export const Invalid: Story = { args: { error: 'Choose a size.' } };
