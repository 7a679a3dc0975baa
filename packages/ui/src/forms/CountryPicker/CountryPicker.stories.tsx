import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { useState } from 'react';
import { atWidth } from '../../fixtures/fields';
import { countrySource } from '../../fixtures/forms';
import { FAILED, LOADING } from '../../fixtures/frame';
import { called, fill, see } from '../../fixtures/keyboard';
import { CountryPicker } from './CountryPicker';

const meta = {
  title: 'Forms/CountryPicker',
  component: CountryPicker,
  decorators: [atWidth(320)],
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
      <div style={{ height: 420 }}>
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

const open = (): Promise<void> => userEvent.click(screen.getByRole('combobox'));

export const Closed: Story = { args: { value: 'JP' } };

export const Loading: Story = {
  args: { countries: LOADING },
  play: async () => {
    await open();
    await see('Loading countries…');
  },
};

export const ListFailed: Story = {
  args: { countries: FAILED },
  play: async ({ args }) => {
    await open();
    await see(/The list didn’t load/);
    await called(args.onLoadCountries);
  },
};

export const Disabled: Story = { args: { value: 'IE', disabled: true } };
