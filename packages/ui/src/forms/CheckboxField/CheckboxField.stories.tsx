import type { Meta, StoryObj } from '@storybook/react';
import { atWidth, inForm } from '../../fixtures/fields';
import { CheckboxField } from './CheckboxField';

const meta = {
  title: 'Forms/CheckboxField',
  component: CheckboxField,
  decorators: [inForm, atWidth(400)],
  parameters: { field: { value: false } },
  args: { name: 'terms', label: 'I accept the terms' },
} satisfies Meta<typeof CheckboxField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unchecked: Story = {};

export const Checked: Story = { parameters: { field: { value: true } } };

export const WithHint: Story = {
  args: { name: 'remember', label: 'Remember me', hint: 'Leave it off on a shared computer.' },
};

export const Invalid: Story = {
  parameters: { field: { error: 'Terms of Services must be checked' } },
};
