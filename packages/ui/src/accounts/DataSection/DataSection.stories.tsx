import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { BUSY, IDLE } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { DataSection } from './DataSection';

const meta = {
  title: 'Accounts/DataSection',
  component: DataSection,
  parameters: framed,
  args: { exporting: IDLE, onExport: fn(), hasPassword: true, deletion: IDLE, onDelete: fn() },
} satisfies Meta<typeof DataSection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ args }) => {
    await press('Export');
    await called(args.onExport);
  },
};

export const Exporting: Story = { args: { exporting: BUSY } };

export const Deleting: Story = {
  play: async ({ args }) => {
    await press('Delete account');
    await fill({ Password: 'encore' });
    await press(/I understand/, 'checkbox');
    await press('Delete for good');
    await called(args.onDelete, { password: 'encore', understood: true });
  },
};

export const GivingUpABalance: Story = {
  args: { remainder: { token: '0', bnb: '500000000000000', cents: '30' }, onDeleteAsked: fn() },
  play: async () => {
    await press('Delete account');
    await see(/You still have 0\.0005 BNB and \$0\.30 of card earnings\./);
    await press(/I give up 0\.0005 BNB and \$0\.30/, 'checkbox');
  },
};

export const WithAPaidPlan: Story = {
  args: { planEnds: '2099-03-01T12:00:00Z' },
  play: async () => {
    await press('Delete account');
    await see(/the time that is left is not refunded/);
  },
};

export const HeldByATicket: Story = {
  args: {
    obstacle:
      'You hold a ticket that would be refunded if its show were cancelled. Wait until the show has ended.',
  },
  play: async () => {
    await press('Delete account');
    await see('Your account can’t be deleted yet', /You hold a ticket/);
  },
};

export const DeletingWithNoPassword: Story = {
  args: { hasPassword: false },
  play: () => press('Delete account'),
};

export const DeletionNotConfirmed: Story = {
  play: async () => {
    await press('Delete account');
    await fill({ Password: 'encore{Enter}' });
    await see('Tick the box to confirm.');
  },
};
