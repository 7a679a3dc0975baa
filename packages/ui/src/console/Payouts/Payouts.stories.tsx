import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { paged } from '../../fixtures/backstage';
import { asSection, click, confirm } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called } from '../../fixtures/keyboard';
import { connected } from '../../fixtures/payouts';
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

const onTransfer = fn();
const payee = (userName: string, cents: number) => ({
  _id: userName,
  userName,
  email: `${userName}@example.com`,
  cents,
});

export const ThroughStripe: Story = {
  args: {
    stripe: { working: [], onTransfer, onPause: fn() },
    records: paged([
      { ...payee('maraquill', 18_340), connect: connected },
      {
        ...payee('wren_hollow', 9600),
        connect: { ...connected, standing: 'restricted' as const, paused: true },
      },
      payee('instruments', 2500),
    ]),
  },
  play: async () => {
    await confirm('Transfer now');
    await called(onTransfer, 'maraquill');
  },
};
