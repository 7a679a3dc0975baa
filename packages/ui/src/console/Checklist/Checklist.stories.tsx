import type { ChecklistStep, Progress } from '@houselights/contracts/checklist';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { NOTHING, quietWeek } from '../../fixtures/backstage';
import { asSection, click, fetched, overview } from '../../fixtures/console';
import { LOADING, ready } from '../../fixtures/frame';
import { Overview } from '../Overview/Overview';
import { Checklist } from './Checklist';

const progress = (done: number): Progress => ({
  steps: (['brand', 'legal', 'publish', 'price', 'sale'] as const).map((id, index) => ({
    id,
    done: index < done,
    findings: [],
  })),
  onOverview: done < 5,
});

const server: ChecklistStep = {
  id: 'server',
  done: true,
  findings: [
    { name: 'database', state: 'ok', text: 'PostgreSQL 17, up to date.' },
    { name: 'CDN', state: 'off', text: 'The site serves media itself. MEDIA_URL names a CDN.' },
    {
      name: 'disk',
      state: 'warn',
      text: '3.2 GB free in /srv/club. Transcoding needs about three times an upload’s size.',
    },
  ],
};
const mail: ChecklistStep = {
  id: 'mail',
  done: true,
  findings: [{ name: 'mail', state: 'ok', text: 'mail.club.example lets the site in.' }],
};
const noWebhook = 'Add the webhook https://club.example/api/stripe/webhook in Stripe’s dashboard.';
const payments: ChecklistStep = {
  id: 'payments',
  done: false,
  findings: [{ name: 'Stripe', state: 'fail', text: noWebhook }],
};

const meta = {
  title: 'Console/Checklist',
  component: Checklist,
  decorators: [asSection],
  args: { ...fetched(progress(0)), checks: fetched([server, mail, payments]), onHide: fn() },
} satisfies Meta<typeof Checklist>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnAnEmptySitesOverview: Story = {
  tags: ['phone'],
  render: (args) => (
    <Overview
      {...fetched({ ...overview, days: quietWeek, revenue: NOTHING, floatUnits: '0' })}
      books={fetched({ faults: [], chain: 'off' as const })}
      span={7}
      onSpan={fn()}
      checklist={<Checklist {...args} brief />}
    />
  ),
  play: async ({ args }) => {
    await expect(screen.getByText('2 of 8 done')).toBeVisible();
    await expect(screen.queryByText(/up to date/)).toBeNull();
    await click('Hide from the overview');
    await expect(args.onHide).toHaveBeenCalledWith(true);
  },
};

export const Checking: Story = {
  args: { value: ready(progress(2)), checks: { value: LOADING, onRetry: fn() } },
};

export const AfterTheFirstSale: Story = {
  args: {
    value: ready(progress(5)),
    checks: fetched<ChecklistStep[]>([
      server,
      mail,
      {
        ...payments,
        done: true,
        findings: [{ name: 'Stripe', state: 'ok', text: 'The key works, and the webhook is set.' }],
      },
    ]),
  },
};
