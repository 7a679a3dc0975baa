import type { Meta, StoryObj } from '@storybook/react';
import { expect, within } from '@storybook/test';
import { euro } from '../../fixtures';
import { Price } from './Price';

const meta = {
  title: 'Primitives/Price',
  component: Price,
  args: { price: { cents: 499, coins: null } },
} satisfies Meta<typeof Price>;
export default meta;
type Story = StoryObj<typeof meta>;

const reads =
  (text: string): Story['play'] =>
  async ({ canvasElement }) => {
    await expect(within(canvasElement).getByText(text)).toBeVisible();
  };
const inEuros = { display: { currency: euro } };
const tokens = { cents: null, coins: 1500 };

export const InDollars: Story = {};
export const InEuros: Story = {
  parameters: inEuros,
  play: ({ canvasElement }) => expect(canvasElement).toHaveTextContent('$4.99 ≈ €4.59'),
};
export const OnAYenSite: Story = {
  args: { price: { cents: 1500, coins: null } },
  parameters: { site: { currency: 'JPY' } },
  play: reads('¥1,500'),
};
export const InTokens: Story = { args: { price: tokens }, play: reads('1,500 GLOW') };
export const QuotedInTokens: Story = { args: { quoted: true }, play: reads('≈ 99.80 GLOW') };
export const QuotedInMoney: Story = {
  args: { price: tokens, quoted: true },
  parameters: inEuros,
  play: reads('≈ €69.00'),
};
export const WaitingForRates: Story = {
  args: { quoted: true },
  parameters: { display: { prices: null } },
};
