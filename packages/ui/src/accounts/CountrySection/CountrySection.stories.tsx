import type { Meta, StoryObj } from '@storybook/react';
import { countrySource, submits } from '../../fixtures/forms';
import { CountrySection } from './CountrySection';

const meta = {
  title: 'Accounts/CountrySection',
  component: CountrySection,
  args: { ...submits(), ...countrySource, country: 'US' },
} satisfies Meta<typeof CountrySection>;
export default meta;

export const Saved: StoryObj<typeof meta> = { args: { submission: { status: 'succeeded' } } };
