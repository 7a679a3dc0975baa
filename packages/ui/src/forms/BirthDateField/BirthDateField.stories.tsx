import type { Meta, StoryObj } from '@storybook/react';
import { atWidth, inForm } from '../../fixtures/fields';
import { BirthDateField } from './BirthDateField';

const meta = {
  title: 'Forms/BirthDateField',
  component: BirthDateField,
  decorators: [inForm, atWidth(400)],
  args: { name: 'birthDate' },
} satisfies Meta<typeof BirthDateField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Filled: Story = { parameters: { field: { value: '1990-04-09' } } };

export const Invalid: Story = {
  parameters: { field: { error: 'Date of birth field is required.' } },
};
