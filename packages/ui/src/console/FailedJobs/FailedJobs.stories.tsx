import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { paged } from '../../fixtures/backstage';
import { asSection, createdAt } from '../../fixtures/console';
import { FailedJobs } from './FailedJobs';

const meta = {
  title: 'Console/FailedJobs',
  component: FailedJobs,
  decorators: [asSection],
  args: {
    records: paged([
      {
        _id: 'a',
        queue: 'mail',
        error: 'Invalid login: 535 Authentication failed',
        attempts: 9,
        failedAt: createdAt,
      },
    ]),
    working: [],
    onRunAgain: fn(),
  },
} satisfies Meta<typeof FailedJobs>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AFailedJob: Story = {};

export const Retrying: Story = { args: { working: ['a'] } };

export const NothingFailed: Story = { args: { records: paged([]) } };
