import type { ConnectOverview } from '@houselights/contracts/payouts';
import type { Meta, StoryObj } from '@storybook/react';
import { paged } from '../../fixtures/backstage';
import { asSection, fetched } from '../../fixtures/console';
import { ready } from '../../fixtures/frame';
import { terms, troubled } from '../../fixtures/payouts';
import { Transfers } from './Transfers';

const overview: ConnectOverview = {
  terms,
  feeCents: 7415,
  debtors: [{ _id: 'a', userName: 'wren_hollow', cents: 2800 }],
};
const detailed = troubled.map((one) =>
  one.status === 'failed' ? { ...one, detail: 'The available balance does not cover this.' } : one,
);

const meta = {
  title: 'Console/Transfers',
  component: Transfers,
  decorators: [asSection],
  args: { ...fetched(overview), records: paged(detailed) },
} satisfies Meta<typeof Transfers>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithTrouble: Story = {};

export const NoneYet: Story = {
  args: { value: ready({ terms, feeCents: 0, debtors: [] }), records: paged([]) },
};
