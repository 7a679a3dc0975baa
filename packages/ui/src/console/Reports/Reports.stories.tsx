import type { Report } from '@houselights/contracts/console';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { paged } from '../../fixtures/backstage';
import { asSection, click, confirm, createdAt } from '../../fixtures/console';
import { framed } from '../../fixtures/frame';
import { called, see } from '../../fixtures/keyboard';
import { Reports } from './Reports';

const report: Report = {
  _id: 'a',
  subject: 'comment',
  itemTitle: 'Why we dim the lights',
  href: '/blog/1',
  status: 'open',
  reason: 'spam',
  note: 'Looks like a scam.',
  comment: { author: 'tout_99', message: 'Half-price tickets, message me!' },
  reporter: 'robin_watches',
  createdAt,
};
const item: Report = {
  ...report,
  _id: 'b',
  subject: 'item',
  reason: 'rights',
  note: '',
  comment: null,
};

const meta = {
  title: 'Console/Reports',
  component: Reports,
  decorators: [asSection],
  args: { records: paged([report]), working: [], onTakeDown: fn(), onDismiss: fn() },
} satisfies Meta<typeof Reports>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ReportedComment: Story = {
  play: async ({ args }) => {
    await confirm('Take down');
    await called(args.onTakeDown, 'a');
  },
};

export const ReportedItem: Story = { args: { records: paged([item]) } };

export const ConfirmingATakeDown: Story = {
  parameters: framed,
  play: async ({ args }) => {
    await click('Take down');
    await see('Take down this comment?');
    await expect(args.onTakeDown).not.toHaveBeenCalled();
  },
};

export const Settled: Story = {
  args: {
    records: paged<Report>([
      { ...report, status: 'removed' },
      { ...item, status: 'dismissed' },
    ]),
  },
};

export const Empty: Story = { args: { records: paged([]) } };
