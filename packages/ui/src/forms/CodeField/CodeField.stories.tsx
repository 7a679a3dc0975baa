import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen } from '@storybook/test';
import { atWidth, inForm } from '../../fixtures/fields';
import { fill } from '../../fixtures/keyboard';
import { CodeField } from './CodeField';

const meta = {
  title: 'Forms/CodeField',
  component: CodeField,
  decorators: [inForm, atWidth(400)],
  args: { name: 'otp', label: 'One-time password', otp: true },
} satisfies Meta<typeof CodeField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const OneTimePassword: Story = {
  play: async () => {
    await fill({ 'One-time password': '123 456' });
    await expect(screen.getByLabelText('One-time password')).toHaveValue('123456');
  },
};

export const RedeemCode: Story = {
  args: { name: 'code', label: 'Redeem code', otp: false },
  parameters: { field: { value: 'encore-26' } },
};
