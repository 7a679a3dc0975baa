import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { tokens } from '../../fixtures/checkout';
import { submits } from '../../fixtures/forms';
import { inLayout } from '../../fixtures/frame';
import { called, fill } from '../../fixtures/keyboard';
import { RedeemScreen } from './RedeemScreen';

const meta = {
  title: 'Screens/Checkout/Redeem code',
  component: RedeemScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '/redeemcode', true)],
  args: { ...submits(), reward: null, onAgain: fn(), demoCode: 'OPENING-NIGHT' },
} satisfies Meta<typeof RedeemScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Typed: Story = {
  play: async ({ args }) => {
    await fill({ Code: 'opening night{Enter}' });
    await called(args.onSubmit, { code: 'OPENINGNIGHT' });
  },
};

export const Redeemed: Story = { args: { reward: { kind: 'tokens', tokenUnits: tokens(500) } } };
