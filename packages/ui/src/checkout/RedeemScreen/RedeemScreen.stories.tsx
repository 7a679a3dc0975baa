import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { hoursFromNow, program } from '../../fixtures';
import { tokens } from '../../fixtures/checkout';
import { refused, submits } from '../../fixtures/forms';
import { inLayout } from '../../fixtures/frame';
import { called, fill, see } from '../../fixtures/keyboard';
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

const until = hoursFromNow(24 * 385);
const onOnyx = (method: 'tokens' | 'card', at: string): Story['args'] => ({
  reward: {
    kind: 'plan',
    planName: 'DIAMOND +',
    months: 12,
    until,
    renewal: { period: 'Month', method, at, problem: null },
  },
});

export const GiftBeforeOwnPlan: Story = {
  args: onOnyx('tokens', until),
  play: () => see(/Then your ONYX plan renews/),
};

export const GiftOnCardPlan: Story = {
  args: onOnyx('card', hoursFromNow(24 * 20)),
  play: () => see(/Your card is still charged for ONYX/),
};

export const WrongCode: Story = {
  args: {
    demoCode: null,
    submission: refused('There is no such code. Check it and try again.', 'code'),
  },
};

export const TicketRedeemed: Story = { args: { reward: { kind: 'item', item: program } } };

export const GiftPlan: Story = {
  args: { reward: { kind: 'plan', planName: 'DIAMOND +', months: 12, until } },
};
