import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { atWidth, keepsChoice } from '../../fixtures/fields';
import { Select } from './Select';

const meta = {
  title: 'Forms/Select',
  component: Select,
  decorators: [keepsChoice, atWidth(400)],
  args: {
    label: 'Category',
    placeholder: 'Choose one',
    options: [
      { value: 'jazz', label: 'Jazz' },
      { value: 'electronic', label: 'Electronic' },
      { value: 'folk', label: 'Folk' },
    ],
    value: '',
    onChange: fn(),
  },
} satisfies Meta<typeof Select>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NothingChosen: Story = {};

export const Chosen: Story = { args: { value: 'jazz' } };

export const Invalid: Story = { args: { error: 'Choose a category.' } };
