import type { Meta, StoryObj } from '@storybook/react';
import { user } from '../../fixtures';
import { submits, SUCCEEDED } from '../../fixtures/forms';
import { called, fill } from '../../fixtures/keyboard';
import { ResetPasswordScreen } from './ResetPasswordScreen';

const meta = {
  title: 'Screens/Accounts/Reset password',
  component: ResetPasswordScreen,
  parameters: { layout: 'fullscreen' },
  args: { ...submits(), email: user.email },
} satisfies Meta<typeof ResetPasswordScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Filled: Story = {
  play: async ({ args }) => {
    await fill({ 'New password': 'encore!', 'Confirm password': 'encore!{Enter}' });
    await called(args.onSubmit, { password: 'encore!', confirmPassword: 'encore!' });
  },
};

export const Changed: Story = { args: { submission: SUCCEEDED } };

export const Expired: Story = { args: { expired: true } };

export const Blank: Story = {};
