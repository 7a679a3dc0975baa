import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { coins, days, earnings, NOTHING, quietWeek } from '../../fixtures/backstage';
import { asSection, fetched } from '../../fixtures/console';
import { FAILED, LOADING, ready } from '../../fixtures/frame';
import { cardsOnly } from '../../fixtures/site';
import { Earnings } from './Earnings';

const nothing = { days: quietWeek, available: NOTHING, pending: NOTHING, debt: NOTHING };

const meta = {
  title: 'Studio/Earnings',
  component: Earnings,
  decorators: [asSection],
  args: { ...fetched(earnings), span: 30, onSpan: fn() },
} satisfies Meta<typeof Earnings>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Earning: Story = {};

export const NothingYet: Story = { args: { span: 7, value: ready(nothing) } };

export const InDebt: Story = {
  args: { span: 7, value: ready({ ...nothing, debt: { tokenUnits: coins(80), cents: 0 } }) },
};

export const FiguresAsATable: Story = {
  tags: ['phone'],
  args: { span: 7, value: ready({ ...earnings, days: days.slice(-7) }) },
  play: () => userEvent.click(screen.getByText('Show the figures as a table')),
};

export const Loading: Story = { args: { value: LOADING } };

export const Failed: Story = { args: { value: FAILED } };

export const CardsOnly: Story = {
  parameters: { site: cardsOnly },
  play: async ({ canvasElement }) => {
    await expect(canvasElement).toHaveTextContent('€');
    await expect(canvasElement).not.toHaveTextContent(/GLOW|token|wallet|float|chain|\$/i);
  },
};
