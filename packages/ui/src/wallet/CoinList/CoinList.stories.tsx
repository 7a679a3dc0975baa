import type { Meta, StoryObj } from '@storybook/react';
import { expect } from '@storybook/test';
import { euro, prices } from '../../fixtures';
import { onCard } from '../../fixtures/fields';
import { balances } from '../../fixtures/forms';
import { CoinList } from './CoinList';

const meta = {
  title: 'Wallet/CoinList',
  component: CoinList,
  decorators: [onCard(340)],
  args: { balances, prices },
} satisfies Meta<typeof CoinList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LongFigures: Story = {
  args: { balances: { tokenUnits: '30000000000011117116443', wei: '1234567891999999999' } },
  play: async ({ canvasElement }) => {
    const points = [...canvasElement.querySelectorAll('[data-tail]')].map(
      (tail) => tail.getBoundingClientRect().left,
    );
    await expect(points).toHaveLength(6);
    await expect(Math.max(...points) - Math.min(...points)).toBeLessThan(1);
  },
};

export const InEuros: Story = { parameters: { display: { currency: euro } } };
