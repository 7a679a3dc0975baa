import type { Pool } from '@houselights/contracts/lineUps';
import type { Meta, StoryObj } from '@storybook/react';
import { asSection, click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, fill } from '../../fixtures/keyboard';
import { PlanPool } from './PlanPool';

const pool: Pool = {
  percent: 40,
  overdue: null,
  months: [
    {
      month: '2025-04',
      artists: 7,
      sums: [
        { asset: 'cents', paid: '48210', kept: '3190' },
        { asset: 'token', paid: '1250000000000000000000', kept: '0' },
      ],
    },
    { month: '2025-03', artists: 1, sums: [{ asset: 'cents', paid: '1996', kept: '0' }] },
  ],
};

const meta = {
  title: 'Console/PlanPool',
  component: PlanPool,
  decorators: [asSection],
  args: { ...fetched(pool), save: submits() },
} satisfies Meta<typeof PlanPool>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Sharing: Story = {};

export const Overdue: Story = { args: fetched<Pool>({ ...pool, overdue: '2025-05' }) };

export const SwitchingOn: Story = {
  args: fetched<Pool>({ percent: 0, months: [], overdue: null }),
  parameters: framed,
  play: async ({ args }) => {
    await click('Change');
    await fill({ Percentage: '40' });
    await click('Save');
    await called(args.save.onSubmit, { percent: '40' });
  },
};
