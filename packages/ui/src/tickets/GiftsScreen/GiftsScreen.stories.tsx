import type { Gift } from '@houselights/contracts/tickets';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { framed, inLayout } from '../../fixtures/frame';
import { called, fill, press } from '../../fixtures/keyboard';
import { claimLink, planTerms, ticketTerms } from '../../fixtures/tickets';
import { GiftsScreen } from './GiftsScreen';

const unsent: Gift = {
  ...ticketTerms,
  _id: 'g1',
  state: 'unsent',
  link: null,
  email: null,
  changedAt: hoursFromNow(-30),
};
const items: Gift[] = [
  unsent,
  { ...unsent, ...planTerms, _id: 'g2', state: 'sent', link: claimLink, email: 'ada@example.com' },
  { ...unsent, _id: 'g3', state: 'claimed', email: 'kofi@example.com' },
  { ...unsent, _id: 'g4', state: 'refunded' },
];

const meta = {
  title: 'Screens/Checkout/Gifts',
  component: GiftsScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: {
    gifts: { items, total: items.length, status: 'ready' },
    working: {},
    from: 'Noor',
    mailing: { submission: { status: 'idle' }, onSubmit: fn() },
    onStep: fn(),
    onLoadMore: fn(),
  },
} satisfies Meta<typeof GiftsScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryState: Story = {
  play: async ({ args }) => {
    await press('Get a link');
    await called(args.onStep, 'g1', 'link');
  },
};

export const Mailing: Story = {
  parameters: framed,
  play: async ({ args }) => {
    await press('Send by email');
    await fill({ 'Their email': 'ada@example.com' });
    await press('Send your gift');
    await called(args.mailing.onSubmit, {
      id: 'g1',
      email: 'ada@example.com',
      from: 'Noor',
      note: '',
    });
  },
};

export const Empty: Story = { args: { gifts: { items: [], total: 0, status: 'ready' } } };
