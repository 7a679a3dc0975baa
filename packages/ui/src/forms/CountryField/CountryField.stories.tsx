import type { Meta, StoryObj } from '@storybook/react';
import { screen } from '@storybook/test';
import { atWidth, inForm } from '../../fixtures/fields';
import { countrySource } from '../../fixtures/forms';
import { CountryField } from './CountryField';

const meta = {
  title: 'Forms/CountryField',
  component: CountryField,
  decorators: [inForm, atWidth(400)],
  parameters: { field: { value: 'US' } },
  args: { name: 'country', ...countrySource },
} satisfies Meta<typeof CountryField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Suggested: Story = {
  args: { suggested: 'IE' },
  play: async () => {
    await screen.findByDisplayValue('Ireland');
  },
};
