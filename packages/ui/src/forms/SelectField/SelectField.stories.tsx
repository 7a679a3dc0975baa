import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen } from '@storybook/test';
import { atWidth, inForm } from '../../fixtures/fields';
import { fill } from '../../fixtures/keyboard';
import { SelectField } from './SelectField';

const meta = {
  title: 'Forms/SelectField',
  component: SelectField,
  decorators: [inForm, atWidth(400)],
  args: {
    name: 'category',
    label: 'Category',
    placeholder: 'Choose one',
    options: [
      { value: 'jazz', label: 'Jazz' },
      { value: 'electronic', label: 'Electronic' },
      { value: 'folk', label: 'Folk' },
    ],
  },
} satisfies Meta<typeof SelectField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Chosen: Story = {
  play: async () => {
    await fill({ Category: 'Folk' });
    await expect(screen.getByLabelText('Category')).toHaveValue('folk');
  },
};

export const Invalid: Story = { parameters: { field: { error: 'Choose a category.' } } };
