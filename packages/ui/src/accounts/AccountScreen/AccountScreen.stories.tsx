import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { user } from '../../fixtures';
import { countrySource, IDLE, submits } from '../../fixtures/forms';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { AccountSection } from '../AccountSection/AccountSection';
import { BillingSection } from '../BillingSection/BillingSection';
import { DevicesSection } from '../DevicesSection/DevicesSection';
import { ProfileSection } from '../ProfileSection/ProfileSection';
import { AccountScreen } from './AccountScreen';

const saved = {
  email: user.email,
  userName: user.userName,
  firstName: 'Robin',
  lastName: 'Ashby',
  birthDate: '1990-04-09',
  gender: 'female',
} as const;
const profile = { ...submits(), user, onRetry: fn(), avatarUpload: IDLE, onAvatarChosen: fn() };
const billing = { ...submits(), ...countrySource, onRetry: fn() };
const devices = { onRetry: fn(), onRevoke: fn() };

const meta = {
  title: 'Screens/Accounts/My Account',
  component: AccountScreen,
  parameters: { layout: 'fullscreen' },
  subcomponents: { AccountSection, ProfileSection, BillingSection },
  decorators: [inLayout('default', '/user', true)],
  args: { tab: 'user-info', children: null },
  argTypes: { children: { control: false } },
} satisfies Meta<typeof AccountScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Profile: Story = {
  args: { children: <ProfileSection {...profile} profile={ready(saved)} /> },
  play: async () => {
    await fill({ 'First name': 'Ro{Enter}' });
    await see('First name must be at least 3 characters.');
    await fill({ 'First name': 'Robyn{Enter}' });
    await called(profile.onSubmit, { ...saved, firstName: 'Robyn' });
    const picture = new File(['x'], 'me.png', { type: 'image/png' });
    await userEvent.upload(screen.getByLabelText('Change picture'), picture);
    await called(profile.onAvatarChosen, picture);
  },
};

const emailChange = {
  pending: { from: user.email, to: 'robin@new.example.test' },
  submission: IDLE,
  onResend: fn(),
  onCancel: fn(),
};
const nameless = { ...saved, email: emailChange.pending.to, firstName: '', lastName: '' };

export const PendingEmailAndNoName: Story = {
  args: {
    children: <ProfileSection {...profile} profile={ready(nameless)} emailChange={emailChange} />,
  },
  play: async () => {
    await fill({ 'User name': 'second-row{Enter}' });
    await called(profile.onSubmit, { ...nameless, userName: 'second-row' });
    await press('Cancel the change');
    await called(emailChange.onCancel);
  },
};

export const LoadingAndFailed: Story = {
  args: {
    children: (
      <>
        <DevicesSection {...devices} devices={FAILED} />
        <ProfileSection {...profile} profile={LOADING} />
      </>
    ),
  },
};

export const Billing: Story = {
  args: {
    tab: 'billing-info',
    children: (
      <BillingSection
        {...billing}
        billing={ready({ billing_state: 'Oregon', billing_city: 'Portland', billing_zip: '97205' })}
      />
    ),
  },
  play: async () => {
    await fill({ Address: '12 Lantern Row', 'Mobile number': '+1 212 555 0123{Enter}' });
    await called(billing.onSubmit, expect.objectContaining({ shipping_city: 'Portland' }));
  },
};
