import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { means, quote } from '../../fixtures/checkout';
import { inLayout } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { PlanGiftScreen } from './PlanGiftScreen';

const meta = {
  title: 'Screens/Checkout/Give a plan',
  component: PlanGiftScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: {
    ...means,
    period: 'Month',
    quote: quote(499, 5, { tokenUnits: '99800000000000000000' }),
    submission: { status: 'idle' },
    onPeriod: fn(),
    onRequote: fn(),
    onSubmit: fn(),
  },
} satisfies Meta<typeof PlanGiftScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Choosing: Story = {
  play: async ({ args }) => {
    await press(/^Pay /);
    await called(args.onSubmit, { method: 'tokens', consent: false });
  },
};

export const Paid: Story = { args: { submission: { status: 'succeeded' } } };
