import type { Meta, StoryObj } from '@storybook/react';
import { expect, within } from '@storybook/test';
import { euro } from '../../fixtures';
import { States } from '../../fixtures/frame';
import { Price } from './Price';

const meta = {
  title: 'Primitives/Price',
  component: Price,
  args: { price: { cents: 499, coins: null } },
} satisfies Meta<typeof Price>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InEuros: Story = {
  parameters: { display: { currency: euro } },
  render: (args) => (
    <States
      row
      of={{
        Cents: <Price {...args} />,
        'Quoted in tokens': <Price {...args} quoted />,
        Tokens: <Price price={{ cents: null, coins: 1500 }} />,
        'Quoted in money': <Price price={{ cents: null, coins: 1500 }} quoted />,
      }}
    />
  ),
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    for (const text of ['€4.59', '≈ 99.80 GLOW', '1,500 GLOW', '≈ €69.00'])
      await expect(page.getByText(text)).toBeVisible();
  },
};
