import type { Meta, StoryObj } from '@storybook/react';
import { submits, SUCCEEDED } from '../../fixtures/forms';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { PasswordSection } from './PasswordSection';

const meta = {
  title: 'Accounts/PasswordSection',
  component: PasswordSection,
  args: submits(),
} satisfies Meta<typeof PasswordSection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Filled: Story = {
  play: async ({ args }) => {
    await fill({
      'Old password': 'opener',
      'New password': 'encore',
      'Confirm password': 'encore{Enter}',
    });
    await called(args.onSubmit, {
      oldPassword: 'opener',
      newPassword: 'encore',
      confirmPassword: 'encore',
    });
  },
};

export const NoPassword: Story = { args: { hasPassword: false } };

export const Blank: Story = {};

export const Invalid: Story = {
  play: async () => {
    await press('Change password');
    await see('Old password is required.', 'New password is required.', 'Passwords do not match.');
  },
};

export const Changed: Story = { args: { submission: SUCCEEDED } };
