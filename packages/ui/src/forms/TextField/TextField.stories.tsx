import type { Meta, StoryObj } from '@storybook/react';
import { atWidth, inForm } from '../../fixtures/fields';
import { TextField } from './TextField';

const meta = {
  title: 'Forms/TextField',
  component: TextField,
  decorators: [inForm, atWidth(400)],
  args: { name: 'title', label: 'Title' },
} satisfies Meta<typeof TextField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { placeholder: 'What is the show called?' } };

export const Filled: Story = { parameters: { field: { value: 'Standards After Dark' } } };

export const WithHint: Story = {
  args: { name: 'userName', label: 'User name', hint: 'Others see this.', verbatim: true },
};

export const Invalid: Story = {
  args: { name: 'email', label: 'Email', type: 'email' },
  parameters: { field: { value: 'robin@', error: 'Email must be a valid email.' } },
};

export const Multiline: Story = {
  args: { name: 'message', label: 'Message', rows: 3 },
  parameters: { field: { value: 'Thank you for the encore.\nCome back to the Lantern soon.' } },
};

export const WithPrefix: Story = {
  args: { name: 'amount', label: 'Amount in US dollars', inputMode: 'decimal', start: '$' },
  parameters: { field: { value: '25' } },
};
