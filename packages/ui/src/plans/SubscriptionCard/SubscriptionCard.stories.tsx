import type { Meta, StoryObj } from '@storybook/react';
import { hoursFromNow, subscriber, user } from '../../fixtures';
import { onCard } from '../../fixtures/fields';
import { see } from '../../fixtures/keyboard';
import { SubscriptionCard } from './SubscriptionCard';

const meta = {
  title: 'Plans/SubscriptionCard',
  component: SubscriptionCard,
  decorators: [onCard(340)],
  args: { user: subscriber },
} satisfies Meta<typeof SubscriptionCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Onyx: Story = {
  args: { user: { ...subscriber, subscriptionTypeId: 'onyx', subscriptionPeriod: 'Month' } },
};

export const Sapphire: Story = {};

export const Diamond: Story = {
  args: { user: { ...subscriber, subscriptionTypeId: 'diamond', subscriptionPeriod: 'Year' } },
};

export const Cancelled: Story = {
  args: { user: { ...subscriber, subscriptionTypeId: null, subscriptionCanceled: true } },
  play: () => see('SAPPHIRE', 'Current plan, cancelled'),
};

export const PlanEnded: Story = {
  args: {
    user: {
      ...subscriber,
      subscriptionTypeId: null,
      subscriptionCanceled: true,
      subscriptionDateEnd: hoursFromNow(-2),
    },
  },
  play: () => see('Free'),
};

export const NoPlanAndLongName: Story = {
  args: { user: { ...user, userName: 'the_longest_name_that_is_allowed' } },
};
