import type { TaxSetup } from '@houselights/contracts/tax';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { asSection, click, fetched } from '../../fixtures/console';
import { countrySource, submits } from '../../fixtures/forms';
import { framed, ready } from '../../fixtures/frame';
import { Tax } from './Tax';

const setup: TaxSetup = {
  included: true,
  seller: {
    name: 'Lantern Yard Konzerte GmbH',
    address: 'Laternenhof 4\n04109 Leipzig',
    country: 'DE',
    timeZone: 'Europe/Berlin',
    vatNumber: 'DE123456788',
    note: '',
  },
  rates: [
    { country: 'elsewhere', digitalPercent: 0, physicalPercent: 0 },
    { country: 'DE', digitalPercent: 7, physicalPercent: 19 },
    { country: 'FR', digitalPercent: 5.5, physicalPercent: 20 },
  ],
};

const meta = {
  title: 'Console/Tax',
  component: Tax,
  decorators: [asSection],
  args: {
    ...fetched(setup),
    ...countrySource,
    seller: submits(),
    prices: submits(),
    rate: submits(),
    working: [],
    onRemove: fn(),
  },
} satisfies Meta<typeof Tax>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Kept: Story = {};

const nobody = { name: '', address: '', country: '', timeZone: '', vatNumber: '', note: '' };

export const NotSetUp: Story = {
  args: { value: ready({ included: true, seller: nobody, rates: [] }) },
};

export const CountryTwice: Story = {
  parameters: framed,
  async play() {
    await click('Add a country');
    await userEvent.type(await screen.findByLabelText('Digital goods'), '7');
    await userEvent.type(screen.getByLabelText('Physical goods'), '119');
    await click('Save');
    await expect(await screen.findByText(/has rates already/)).toBeInTheDocument();
    await expect(screen.getByText(/from 0 to 100/)).toBeInTheDocument();
  },
};
