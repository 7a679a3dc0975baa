import type { PlanStatus, Renewal } from '@houselights/contracts/plans';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { means, tokens } from '../../fixtures/checkout';
import { submits } from '../../fixtures/forms';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { called, press, see } from '../../fixtures/keyboard';
import { ownPages, ownPlans } from '../../fixtures/plans';
import { UpgradeScreen } from './UpgradeScreen';

const meta = {
  title: 'Screens/Checkout/Upgrade',
  component: UpgradeScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: { ...submits(), ...means, subscription: ready(null), onRetry: fn(), onCancel: fn() },
} satisfies Meta<typeof UpgradeScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NoPlan: Story = {
  play: async ({ args }) => {
    await press('Choose SAPPHIRE');
    await called(args.onSubmit, { period: 'Season', method: 'tokens' });
  },
};

const onOnyx = (renewal: Partial<Renewal>, status: Partial<PlanStatus> = {}) => {
  const failed = Boolean(renewal.problem);
  return ready<PlanStatus>({
    dateEnd: hoursFromNow(failed ? 52 : 24 * 20),
    canceled: false,
    subscriptionType: { _id: 'onyx', title: 'Month' },
    period: 'Month',
    renewsBy: renewal.method ?? 'tokens',
    renewalFailed: failed,
    overdue: failed,
    renewal: {
      period: 'Month',
      method: 'tokens',
      at: hoursFromNow(failed ? -20 : 24 * 20),
      problem: null,
      ...renewal,
    },
    ...status,
  });
};
const NOT_RENEWING = { renewsBy: null, renewal: null };
const GIFT = { period: 'Year', gift: true, dateEnd: hoursFromNow(24 * 385) } as const;

export const ChangeOfMethod: Story = {
  args: { ...submits(), subscription: onOnyx({ method: 'card' }), balanceTokenUnits: '0' },
  play: async ({ args }) => {
    await press('Switch to GLOW');
    await called(args.onSubmit, { period: 'Month', method: 'tokens' });
  },
};

export const RenewalFailed: Story = {
  args: { ...submits(), subscription: onOnyx({ method: 'card', problem: 'card' }) },
  play: async ({ args }) => {
    await press('Pay with GLOW');
    await called(args.onSubmit, { period: 'Month', method: 'tokens' });
    await press('Cancel subscription');
    await called(args.onCancel);
  },
};

export const BalanceTooLow: Story = {
  args: {
    ...submits(),
    subscription: onOnyx({ problem: 'balance' }),
    balanceTokenUnits: tokens(40),
  },
  play: async ({ args }) => {
    await see('Top up GLOW');
    await press('Try again now');
    await see('You need 59.80 GLOW more.');
    await press('Pay by card');
    await called(args.onSubmit, { period: 'Month', method: 'card' });
    await expect(args.onSubmit).toHaveBeenCalledTimes(1);
  },
};

export const NoTokenPrice: Story = {
  parameters: { display: { prices: null } },
  args: { subscription: onOnyx({ problem: 'price' }, { dateEnd: hoursFromNow(148) }) },
};

export const GiftBeforeOwnPlan: Story = {
  args: { subscription: onOnyx({ at: GIFT.dateEnd }, GIFT) },
};

export const GiftOnCardPlan: Story = {
  args: { ...submits(), subscription: onOnyx({ method: 'card' }, GIFT) },
  play: async ({ args }) => {
    await press('Put off the next payment');
    await called(args.onSubmit, { period: 'Month', method: 'card' });
  },
};

export const Loading: Story = { args: { subscription: LOADING } };

export const Failed: Story = { args: { subscription: FAILED } };

export const NotEnoughTokens: Story = {
  args: submits(),
  play: async ({ args }) => {
    await press('Choose DIAMOND +');
    await see('You need 749.30 GLOW more.');
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

export const CancelledPlan: Story = {
  args: { subscription: onOnyx({}, { ...NOT_RENEWING, canceled: true, subscriptionType: null }) },
};

export const GiftPlan: Story = { args: { subscription: onOnyx({}, { ...NOT_RENEWING, ...GIFT }) } };

export const PaidBeyondWhatACardCanWait: Story = {
  name: 'Paid beyond what a card can wait',
  args: {
    subscription: onOnyx(
      { method: 'card', at: hoursFromNow(24 * 700) },
      { dateEnd: hoursFromNow(24 * 1100) },
    ),
  },
  play: async () => {
    await see(/A card can wait only 700 days/);
    await expect(screen.queryByRole('button', { name: 'Put off the next payment' })).toBeNull();
  },
};

export const OperatorsOwnPlans: Story = {
  args: submits(),
  parameters: { site: { plans: ownPlans, pages: ownPages, tokens: false } },
  play: async ({ args }) => {
    await expect(screen.queryByRole('group', { name: 'Stalls' })).toBeNull();
    await press('Try Balcony for free');
    await see('Tick this box to go on.');
    await expect(args.onSubmit).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('checkbox'));
    await press('Try Balcony for free');
    await called(args.onSubmit, { period: 'Month', method: 'card', consent: true });
  },
};

export const KeepsARetiredPlan: Story = {
  args: {
    subscription: onOnyx(
      { period: 'Season' },
      { period: 'Season', kept: { period: 'Season', months: 3, priceCents: 1200 } },
    ),
  },
  parameters: { site: { plans: ownPlans } },
  play: () => see('$12.00', /You keep this price/, /It lets you host, so it is charged now/),
};
