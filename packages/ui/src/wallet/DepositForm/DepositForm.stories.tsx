import type { Meta, StoryObj } from '@storybook/react';
import { onCard } from '../../fixtures/fields';
import { submits } from '../../fixtures/forms';
import { fill, see } from '../../fixtures/keyboard';
import { DepositForm } from './DepositForm';

const meta = {
  title: 'Wallet/Deposit form',
  component: DepositForm,
  decorators: [onCard(560)],
  args: submits(),
} satisfies Meta<typeof DepositForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Blank: Story = {};

export const AmbiguousAmount: Story = {
  play: async () => {
    await fill({ 'Amount to deposit': '1,250{Enter}' });
    await see('1,250 could be thousands or a decimal. Write 1250 or 1.250.');
  },
};
