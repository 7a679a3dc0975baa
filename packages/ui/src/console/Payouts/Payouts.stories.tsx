import type { Meta, StoryObj } from '@storybook/react';
import { paged } from '../../fixtures/backstage';
import { asSection, click } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { Payouts } from './Payouts';

const meta = {
  title: 'Console/Payouts',
  component: Payouts,
  decorators: [asSection],
  args: {
    records: paged([
      { _id: 'a', userName: 'maraquill', email: 'maraquill@example.com', cents: 18_340 },
    ]),
    payout: submits(),
  },
} satisfies Meta<typeof Payouts>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Owed: Story = {};

export const RecordingAPayout: Story = { parameters: framed, play: () => click('Record a payout') };

export const NobodyOwed: Story = { args: { records: paged([]) } };
