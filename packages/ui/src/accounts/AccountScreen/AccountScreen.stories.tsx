import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { user } from '../../fixtures';
import { countrySource, IDLE, submits } from '../../fixtures/forms';
import { inLayout, ready } from '../../fixtures/frame';
import { AccountSection } from '../AccountSection/AccountSection';
import { BillingSection } from '../BillingSection/BillingSection';
import { ProfileSection } from '../ProfileSection/ProfileSection';
import { AccountScreen } from './AccountScreen';

const meta = {
  title: 'Screens/Accounts/My Account',
  component: AccountScreen,
  parameters: { layout: 'fullscreen' },
  subcomponents: { AccountSection },
  argTypes: { children: { control: false } },
  decorators: [inLayout('default', '/user', true)],
  args: { tab: 'user-info', children: null },
} satisfies Meta<typeof AccountScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Profile: Story = {
  args: {
    children: (
      <ProfileSection
        {...submits()}
        user={user}
        profile={ready({
          email: user.email,
          userName: user.userName,
          firstName: 'Robin',
          lastName: 'Ashby',
          birthDate: '1990-04-09',
          gender: 'female' as const,
        })}
        onRetry={fn()}
        avatarUpload={IDLE}
        onAvatarChosen={fn()}
      />
    ),
  },
};

export const Billing: Story = {
  args: {
    tab: 'billing-info',
    children: (
      <BillingSection
        {...submits()}
        {...countrySource}
        onRetry={fn()}
        billing={ready({ billing_state: 'Oregon', billing_city: 'Portland', billing_zip: '97205' })}
      />
    ),
  },
};
