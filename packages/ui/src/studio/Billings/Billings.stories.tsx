import type { Billing } from '@houselights/contracts/lineUps';
import type { Meta, StoryObj } from '@storybook/react';
import { paged } from '../../fixtures/backstage';
import { asSection, fetched } from '../../fixtures/console';
import { Billings } from './Billings';

const show: Billing = {
  _id: 'show',
  title: 'Two Bands, One Stage',
  offerName: null,
  href: '/program/show',
  state: 'upcoming',
  fraction: 2 / 3,
};

const meta = {
  title: 'Studio/Billings',
  component: Billings,
  decorators: [asSection],
  args: {
    records: paged([
      show,
      { ...show, _id: 'tier', offerName: 'Meet the band', state: null, fraction: 1 },
      { ...show, _id: 'video', title: 'Afterglow, the Duet', state: null, fraction: 0.25 },
    ]),
    terms: fetched({ operatorPercent: 15, poolPercent: 40 }),
  },
} satisfies Meta<typeof Billings>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnTheBill: Story = {};

export const Empty: Story = {
  args: { records: paged<Billing>([]), terms: fetched({ operatorPercent: 20, poolPercent: 0 }) },
};
