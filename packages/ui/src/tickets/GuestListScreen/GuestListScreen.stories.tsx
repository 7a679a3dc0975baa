import type { ListedGuest } from '@houselights/contracts/tickets';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { hoursFromNow, program } from '../../fixtures';
import { paged } from '../../fixtures/backstage';
import { framed, inLayout, ready } from '../../fixtures/frame';
import { called, fill, press } from '../../fixtures/keyboard';
import { claimLink } from '../../fixtures/tickets';
import { GuestListScreen } from './GuestListScreen';

const guests: ListedGuest[] = [
  {
    _id: 'a',
    name: 'Ada Quill',
    email: 'ada@example.com',
    link: null,
    claimedAt: hoursFromNow(-3),
  },
  { _id: 'b', name: 'Kofi Marchetti', email: 'kofi@example.com', link: claimLink, claimedAt: null },
  { _id: 'c', name: '', email: 'press@example.org', link: claimLink, claimedAt: null },
];
const summary = { title: program.title, invited: 3, claimed: 1, closed: null };
const IDLE = { status: 'idle' } as const;
const adding = {
  reader: IDLE,
  sender: IDLE,
  reading: null,
  onRead: fn(),
  onInvite: fn(),
  onDismiss: fn(),
};

const meta = {
  title: 'Screens/Studio/Guest list',
  component: GuestListScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: {
    showId: program._id,
    summary: ready(summary),
    records: paged(guests),
    working: [],
    adding,
    onRevoke: fn(),
  },
} satisfies Meta<typeof GuestListScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Invited: Story = {
  play: async ({ args }) => {
    await fill({ 'Names and emails': 'Noor Haddad, noor@example.com' });
    await press('Check the list');
    await called(args.adding.onRead, 'Noor Haddad, noor@example.com');
  },
};

export const Checking: Story = {
  parameters: framed,
  args: {
    adding: {
      ...adding,
      reading: {
        guests: [
          { name: 'Noor Haddad', email: 'noor@example.com' },
          { name: 'Jürgen Weiß', email: 'juergen@example.org' },
        ],
        listed: 1,
        skipped: [{ line: 6, text: 'Mei Tanaka, mei@example' }],
        skippedCount: 1,
      },
    },
  },
  play: async ({ args }) => {
    await press('Send invitations');
    await called(args.adding.onInvite);
  },
};

export const FreeShow: Story = {
  args: {
    summary: ready({
      ...summary,
      invited: 0,
      claimed: 0,
      closed: 'This show is free, so it needs no guest list.',
    }),
    records: paged<ListedGuest>([]),
  },
};
