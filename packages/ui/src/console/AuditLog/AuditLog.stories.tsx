import type { Meta, StoryObj } from '@storybook/react';
import { paged } from '../../fixtures/backstage';
import { asSection, createdAt } from '../../fixtures/console';
import { AuditLog } from './AuditLog';

const act = (action: string, subject: string, finished = true) => ({
  _id: action,
  action,
  subject,
  finished,
  admin: 'house_manager',
  at: createdAt,
});

const meta = {
  title: 'Console/AuditLog',
  component: AuditLog,
  decorators: [asSection],
  args: {
    records: paged([
      act('Publish article', 'Why we dim the lights'),
      act('Suspend a user', 'tout_99'),
    ]),
  },
} satisfies Meta<typeof AuditLog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Audited: Story = {};

export const MayNotHaveFinished: Story = {
  args: { records: paged([act('Refund an order', 'Deep End Tee', false)]) },
};

export const Empty: Story = { args: { records: paged([]) } };
