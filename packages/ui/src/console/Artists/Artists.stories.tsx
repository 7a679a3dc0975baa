import type { Artist } from '@houselights/contracts/lineUps';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { paged } from '../../fixtures/backstage';
import { asSection, click, createdAt } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, fill } from '../../fixtures/keyboard';
import { Artists } from './Artists';

const mara: Artist = {
  _id: 'mara',
  title: 'Mara Quill',
  email: 'mara@example.test',
  invitation: null,
  operatorPercent: 12,
  usualPercent: 20,
};
const newcomer = { ...mara, email: null, operatorPercent: null };
const invitation = { email: 'juno@example.test', sentAt: createdAt, expired: false };

const meta = {
  title: 'Console/Artists',
  component: Artists,
  decorators: [asSection],
  args: {
    records: paged<Artist>([
      { ...newcomer, _id: 'juno', title: 'Juno Vale', invitation },
      {
        ...newcomer,
        _id: 'tide',
        title: 'The Low Tides',
        invitation: { ...invitation, email: 'tides@example.test', expired: true },
      },
      mara,
      { ...newcomer, _id: 'neon', title: 'Neon Orchard' },
    ]),
    working: [],
    mayInvite: true,
    invite: submits(),
    percent: submits(),
    onResend: fn(),
    onRevoke: fn(),
  },
} satisfies Meta<typeof Artists>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Everyone: Story = {};

export const Inviting: Story = {
  parameters: framed,
  play: async ({ args }) => {
    await click('Invite an artist');
    await fill({ 'Stage name': 'Kit Marlow', Email: 'kit@example.test' });
    await click('Send the invitation');
    await called(args.invite.onSubmit, {
      email: 'kit@example.test',
      starId: '',
      title: 'Kit Marlow',
      plan: '',
      note: '',
    });
  },
};

export const AgreeingAPercentage: Story = {
  args: { records: paged([mara]), mayInvite: false },
  parameters: framed,
  play: async ({ args }) => {
    await click('Percentage');
    await fill({ Percentage: '5' });
    await click('Save');
    await called(args.percent.onSubmit, { id: 'mara', percent: '5' });
  },
};
