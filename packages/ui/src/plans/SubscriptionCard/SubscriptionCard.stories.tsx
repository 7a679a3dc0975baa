import type { User } from '@houselights/contracts/accounts';
import type { Meta, StoryObj } from '@storybook/react';
import { subscriber, user } from '../../fixtures';
import { States } from '../../fixtures/frame';
import { Card } from '../../primitives';
import { SubscriptionCard } from './SubscriptionCard';

const meta = {
  title: 'Plans/SubscriptionCard',
  component: SubscriptionCard,
  args: { user: subscriber },
} satisfies Meta<typeof SubscriptionCard>;
export default meta;
type Story = StoryObj<typeof meta>;

const card = (changes: Partial<User>) => (
  <Card padding="compact" style={{ width: 340 }}>
    <SubscriptionCard user={{ ...subscriber, ...changes }} />
  </Card>
);

export const EveryState: Story = {
  render: (args) => (
    <States
      row
      of={{
        Onyx: card({ subscriptionPeriod: 'Month' }),
        Sapphire: card(args.user),
        Diamond: card({ subscriptionPeriod: 'Year' }),
        Cancelled: card({ subscriptionTypeId: null, subscriptionCanceled: true }),
        'No plan, long name': card({ ...user, userName: 'the_longest_name_that_is_allowed' }),
      }}
    />
  ),
};
