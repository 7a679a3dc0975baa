import type { PersonFile } from '@houselights/contracts/support';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { asSection, click, createdAt, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { PersonPage } from './PersonPage';

const account = {
  _id: 'noor',
  userName: 'noor_sings',
  email: 'noor@example.com',
  avatarColor: '#245fa6',
  role: 'user',
  isArtist: false,
  suspended: false,
  createdAt,
} as const;
const guest = { ...account, _id: 'guest', userName: 'Guest 48213', unproved: 'guest' } as const;
const charge = { method: 'card', cents: 1800 } as const;
const order = { charge, refunded: null, problem: null, createdAt };
const mail = { to: account.email, problem: null, repeatable: true, at: createdAt };

const file: PersonFile = {
  person: account,
  namesakes: [guest],
  planEndsAt: null,
  balance: { token: '0', bnb: '0', cents: '0' },
  processor: 'stripe',
  orders: [
    {
      ...order,
      _id: 'open',
      title: 'Loud on Purpose',
      status: 'pending',
      checkable: true,
      reference: 'cs_test_a1Kq7',
    },
    {
      ...order,
      _id: 'paid',
      title: 'Velvet Hours',
      status: 'paid',
      checkable: false,
      reference: 'pi_3Nf2x',
    },
  ],
  access: [
    {
      _id: 'way',
      title: 'Velvet Hours',
      source: 'order',
      hours: 48,
      endsAt: createdAt,
      obstacle: 'runOut',
      grantedAt: createdAt,
    },
  ],
  tickets: [{ _id: 'ticket', title: 'Velvet Hours', state: 'held', email: null, createdAt }],
  devices: [
    {
      _id: 'tab',
      name: 'Firefox on Linux',
      kind: 'browser',
      createdAt,
      lastSeenAt: createdAt,
      current: false,
    },
  ],
  mails: [
    {
      ...mail,
      _id: 'lost',
      subject: 'Your receipt: Velvet Hours',
      state: 'failed',
      problem: '552 The mailbox is full',
    },
    { ...mail, _id: 'came', subject: 'Confirm your email', state: 'sent', repeatable: false },
  ],
  history: [
    {
      _id: '1',
      admin: 'jo_at_the_desk',
      action: 'Check an order with the card processor',
      subject: 'Velvet Hours',
      changes: [{ what: 'Status', from: 'Unfinished', to: 'Paid' }],
      amount: charge,
      finished: true,
      at: createdAt,
    },
  ],
  may: { help: true, correct: false, export: true, erase: true, giveRoles: false },
};
const nothing = {
  namesakes: [],
  orders: [],
  access: [],
  tickets: [],
  devices: [],
  mails: [],
  history: [],
};

const meta = {
  title: 'Console/PersonPage',
  component: PersonPage,
  decorators: [asSection],
  args: {
    ...fetched(file),
    working: [],
    grant: submits(),
    correction: submits(),
    grantable: {
      ...fetched([{ _id: 'show', title: 'Loud on Purpose' }]),
      search: '',
      onSearch: fn(),
    },
    onCheck: fn(),
    onReceipt: fn(),
    onRemoveAccess: fn(),
    onResend: fn(),
    onSendLink: fn(),
    onLogOut: fn(),
    onRole: fn(),
    onExport: fn(),
    onErase: fn(),
  },
} satisfies Meta<typeof PersonPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const PaidAndLockedOut: Story = {
  tags: ['phone'],
  async play({ args }) {
    await click('Check with Stripe');
    await expect(args.onCheck).toHaveBeenCalledWith('open');
  },
};

export const GivingAccess: Story = { parameters: framed, play: () => click('Give access') };

export const CorrectingAGuest: Story = {
  args: fetched<PersonFile>({
    ...file,
    ...nothing,
    person: { ...guest, email: 'noor@exmaple.com' },
    may: { ...file.may, correct: true },
  }),
  parameters: framed,
  play: () => click('Correct the address'),
};

export const RolesForAnAdmin: Story = {
  args: fetched<PersonFile>({
    ...file,
    ...nothing,
    person: { ...account, staff: ['support'] },
    may: { ...file.may, giveRoles: true },
  }),
};
