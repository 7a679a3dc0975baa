import type { MonthlyStatement as Statement, StatementSums } from '@houselights/contracts/payouts';
import type { Meta, StoryObj } from '@storybook/react';
import { fn, screen, userEvent } from '@storybook/test';
import { coins } from '../../fixtures/backstage';
import { asSection, click, fetched } from '../../fixtures/console';
import { ready } from '../../fixtures/frame';
import { called } from '../../fixtures/keyboard';
import { MonthlyStatement } from './MonthlyStatement';

const none: StatementSums = {
  asset: 'cents',
  opening: '0',
  sales: '0',
  pool: '0',
  tips: '0',
  refunds: '0',
  payouts: '0',
  other: '0',
  closing: '0',
};

const statement: Statement = {
  month: '2026-11',
  months: ['2026-11', '2026-10'],
  timeZone: 'Europe/Lisbon',
  sums: [
    {
      ...none,
      opening: '4100',
      sales: '52800',
      pool: '3020',
      tips: '2500',
      refunds: '-2800',
      payouts: '-41280',
      closing: '18340',
    },
    { ...none, asset: 'token', opening: coins(900), sales: coins(640), closing: coins(1540) },
  ],
};

const meta = {
  title: 'Studio/MonthlyStatement',
  component: MonthlyStatement,
  decorators: [asSection],
  args: { ...fetched(statement), onMonth: fn(), working: [], onSave: fn() },
} satisfies Meta<typeof MonthlyStatement>;
export default meta;
type Story = StoryObj<typeof meta>;

export const BusyMonth: Story = {
  play: async ({ args }) => {
    await userEvent.selectOptions(screen.getByLabelText('Month'), 'October 2026');
    await called(args.onMonth, '2026-10');
    await click('Export CSV');
    await called(args.onSave, '2026-11');
  },
};

export const EndingInDebt: Story = {
  args: { value: ready({ ...statement, sums: [{ ...none, refunds: '-2800', closing: '-2800' }] }) },
};
