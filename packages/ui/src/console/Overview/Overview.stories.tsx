import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, within } from '@storybook/test';
import { coins, NOTHING, quietWeek } from '../../fixtures/backstage';
import { asSection, chain, fetched, overview } from '../../fixtures/console';
import { FAILED, LOADING, ready } from '../../fixtures/frame';
import { cardsOnly } from '../../fixtures/site';
import { Overview } from './Overview';

const meta = {
  title: 'Console/Overview',
  component: Overview,
  decorators: [asSection],
  args: { ...fetched(overview), books: fetched({ faults: [], chain }), span: 30, onSpan: fn() },
} satisfies Meta<typeof Overview>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AllIsWell: Story = {};

export const ForFinance: Story = {
  args: {
    value: ready({ ...overview, waiting: { applications: 2, reports: 1, orders: 3, jobs: 1 } }),
    opens: (section) => section === 'orders',
  },
  play: async ({ canvasElement }) => {
    const tasks = within(canvasElement).getAllByText(/^\d .* to (review|judge|see to|retry)$/);
    await expect(tasks.map((task) => task.textContent)).toEqual(['3 orders to see to']);
  },
};

export const WithTax: Story = {
  args: { value: ready({ ...overview, tax: { cents: 48_213, tokenUnits: coins(190) } }) },
};

export const NewSiteWithNoChain: Story = {
  args: {
    span: 7,
    value: ready({ ...overview, days: quietWeek, revenue: NOTHING }),
    books: fetched({ faults: [], chain: 'off' as const }),
  },
};

export const BooksDoNotAgree: Story = {
  args: {
    books: fetched({
      faults: ['The chain holds 400 GLOW less than the ledger.'],
      chain: {
        ...chain,
        agrees: false,
        assets: chain.assets.map((held) =>
          held.asset === 'token' ? { ...held, difference: `-${coins(400)}` } : held,
        ),
      },
    }),
  },
};

export const ChainDown: Story = {
  args: { books: fetched({ faults: [], chain: 'down' as const }) },
};

export const Loading: Story = {
  args: { value: LOADING, books: { value: LOADING, onRetry: fn() } },
};

export const Failed: Story = { args: { value: FAILED } };

export const CardsOnly: Story = {
  args: {
    books: { ...meta.args.books, value: { status: 'ready', data: { chain: 'off', faults: [] } } },
  },
  parameters: { site: cardsOnly },
  play: async ({ canvasElement }) => {
    await expect(canvasElement).toHaveTextContent('€');
    await expect(canvasElement).not.toHaveTextContent(/GLOW|token|wallet|float|chain|\$/i);
  },
};
