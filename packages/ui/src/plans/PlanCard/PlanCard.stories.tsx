import { PLANS } from '@houselights/contracts/plans';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { euro, hoursFromNow } from '../../fixtures';
import { States } from '../../fixtures/frame';
import { called, press, see } from '../../fixtures/keyboard';
import { PlanCard } from './PlanCard';

const meta = {
  title: 'Plans/PlanCard',
  component: PlanCard,
  args: { plan: PLANS.Season, until: hoursFromNow(24 * 60), onChoose: fn(), onCancel: fn() },
} satisfies Meta<typeof PlanCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InEuros: Story = {
  parameters: { display: { currency: euro } },
  render: (args) => (
    <States
      row
      of={{
        Cancelled: <PlanCard {...args} plan={PLANS.Month} standing="cancelled" />,
        Current: <PlanCard {...args} standing="current" />,
        'With extras': <PlanCard {...args} plan={PLANS.Year} extras={['Tickets a day early']} />,
      }}
    />
  ),
  play: async ({ args }) => {
    await see('€22.99', '≈ 499.80 GLOW');
    await press('Cancel subscription');
    await called(args.onCancel);
  },
};
