import type { Application } from '@houselights/contracts/console';
import type { Meta, StoryObj } from '@storybook/react';
import { paged } from '../../fixtures/backstage';
import { asSection, click, createdAt } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, fill } from '../../fixtures/keyboard';
import { Applications } from './Applications';

const application: Application = {
  _id: 'a',
  title: 'Ashby',
  urlId: 'ashby',
  category: 'Folk',
  bio: 'Songs about rivers.',
  website: 'https://ashby.example',
  userName: 'ashby_sings',
  email: 'ashby@example.com',
  status: 'pending',
  createdAt,
};

const meta = {
  title: 'Console/Applications',
  component: Applications,
  decorators: [asSection],
  args: { records: paged([application]), decision: submits() },
} satisfies Meta<typeof Applications>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {};

export const Decided: Story = {
  args: {
    records: paged<Application>([
      { ...application, status: 'approved' },
      {
        ...application,
        _id: 'b',
        title: 'Ashby and Sons',
        urlId: 'ashby-and-sons',
        website: '',
        status: 'declined',
      },
    ]),
  },
};

export const Approving: Story = {
  parameters: framed,
  play: async ({ args }) => {
    await click('Approve');
    await fill({ 'Give a plan, so that they can go live': 'Month' });
    await click('Approve');
    await called(args.decision.onSubmit, { id: 'a', approve: true, plan: 'Month', note: '' });
  },
};

export const Declining: Story = { parameters: framed, play: () => click('Decline') };

export const Empty: Story = { args: { records: paged([]) } };
