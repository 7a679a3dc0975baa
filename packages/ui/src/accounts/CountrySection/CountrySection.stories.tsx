import type { Meta, StoryObj } from '@storybook/react';
import { countrySource, submits } from '../../fixtures/forms';
import { CountrySection } from './CountrySection';

const meta = {
  title: 'Accounts/CountrySection',
  component: CountrySection,
  args: { ...submits(), ...countrySource, country: 'US' },
} satisfies Meta<typeof CountrySection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Saved: Story = { args: { submission: { status: 'succeeded' } } };

export const Chosen: Story = {};
