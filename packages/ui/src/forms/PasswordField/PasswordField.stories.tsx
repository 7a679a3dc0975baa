import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen } from '@storybook/test';
import { atWidth, inForm } from '../../fixtures/fields';
import { press } from '../../fixtures/keyboard';
import { PasswordField } from './PasswordField';

const meta = {
  title: 'Forms/PasswordField',
  component: PasswordField,
  decorators: [inForm, atWidth(400)],
  parameters: { field: { value: 'encore!' } },
  args: { name: 'password', label: 'Password', autoComplete: 'current-password' },
} satisfies Meta<typeof PasswordField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Hidden: Story = {};

export const Shown: Story = {
  play: async () => {
    await press('Show password');
    await expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'text');
  },
};

export const TooShort: Story = {
  args: { autoComplete: 'new-password' },
  parameters: { field: { value: 'bis', error: 'Password min length is 6 symbols.' } },
};
