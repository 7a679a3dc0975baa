import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { useState } from 'react';
import { countrySource } from '../../fixtures/forms';
import { called, fill } from '../../fixtures/keyboard';
import { CountryPicker } from './CountryPicker';

const meta = {
  title: 'Forms/CountryPicker',
  component: CountryPicker,
  args: { countries: null, onLoadCountries: fn(), onChange: fn() },
} satisfies Meta<typeof CountryPicker>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LoadsOnFirstUse: Story = {
  render: function Render(args) {
    const [countries, setCountries] = useState(args.countries);
    const load = () => {
      args.onLoadCountries();
      setCountries(countrySource.countries);
    };
    return (
      <div style={{ maxWidth: 320, height: 420 }}>
        <CountryPicker {...args} countries={countries} onLoadCountries={load} />
      </div>
    );
  },
  play: async ({ args }) => {
    await expect(screen.getByRole('combobox')).toHaveValue('United States');
    await expect(args.onLoadCountries).not.toHaveBeenCalled();
    await fill({ Country: 'ire{Enter}' });
    await called(args.onChange, { code: 'IE', name: 'Ireland' });
    await fill({ Country: 'united' });
    await expect(args.onLoadCountries).toHaveBeenCalledTimes(1);
  },
};
