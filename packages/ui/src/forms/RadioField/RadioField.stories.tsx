import type { Meta, StoryObj } from '@storybook/react';
import { atWidth, inForm } from '../../fixtures/fields';
import { RadioField } from './RadioField';

const meta = {
  title: 'Forms/RadioField',
  component: RadioField,
  decorators: [inForm, atWidth(400)],
  args: {
    name: 'asset',
    label: 'What to deposit',
    options: [
      { value: 'token', label: 'GLOW' },
      { value: 'bnb', label: 'BNB' },
    ],
  },
} satisfies Meta<typeof RadioField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Chosen: Story = { parameters: { field: { value: 'token' } } };

export const Invalid: Story = { parameters: { field: { error: 'Choose what to deposit.' } } };
