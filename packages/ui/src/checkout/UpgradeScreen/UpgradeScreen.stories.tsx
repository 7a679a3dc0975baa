import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { means } from '../../fixtures/checkout';
import { submits } from '../../fixtures/forms';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { called, press, see } from '../../fixtures/keyboard';
import { RadioGroup } from '../../forms/RadioGroup/RadioGroup';
import { UpgradeScreen } from './UpgradeScreen';

const meta = {
  title: 'Screens/Checkout/Upgrade',
  component: UpgradeScreen,
  parameters: { layout: 'fullscreen' },
  subcomponents: { RadioGroup },
  decorators: [inLayout('minimal')],
  args: { ...submits(), ...means, subscription: ready(null), onRetry: fn(), onCancel: fn() },
} satisfies Meta<typeof UpgradeScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NoPlan: Story = {
  play: async ({ args }) => {
    await press('Choose SAPPHIRE');
    await called(args.onSubmit, { period: 'Season', method: 'tokens' });
    await press('Choose DIAMOND +');
    await see('You need 749.30 GLOW more.');
    await expect(args.onSubmit).toHaveBeenCalledTimes(1);
  },
};

export const RenewalFailed: Story = {
  args: {
    subscription: ready({
      dateEnd: hoursFromNow(20),
      canceled: false,
      subscriptionType: { _id: 'onyx', title: 'Month' as const },
      period: 'Month' as const,
      renewsBy: 'card' as const,
      renewalFailed: true,
    }),
  },
  play: async ({ args }) => {
    await press('Cancel subscription');
    await called(args.onCancel);
  },
};

export const Loading: Story = { args: { subscription: LOADING } };

export const Failed: Story = { args: { subscription: FAILED } };
