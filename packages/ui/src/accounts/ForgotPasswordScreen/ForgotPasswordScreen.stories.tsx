import type { Meta, StoryObj } from '@storybook/react';
import { user } from '../../fixtures';
import { submits, SUCCEEDED } from '../../fixtures/forms';
import { called, fill } from '../../fixtures/keyboard';
import { ForgotPasswordScreen } from './ForgotPasswordScreen';

const meta = {
  title: 'Screens/Accounts/Forgot password',
  component: ForgotPasswordScreen,
  parameters: { layout: 'fullscreen' },
  args: submits(),
} satisfies Meta<typeof ForgotPasswordScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Sent: Story = {
  args: { submission: SUCCEEDED },
  play: async ({ args }) => {
    await fill({ Email: `${user.email}{Enter}` });
    await called(args.onSubmit, { email: user.email });
  },
};

export const Blank: Story = {};
