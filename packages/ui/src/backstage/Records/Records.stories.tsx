import type { ItemSummary } from '@houselights/contracts/studio';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen, within } from '@storybook/test';
import { paged, summaries } from '../../fixtures/backstage';
import { asSection, click } from '../../fixtures/console';
import { FAILED, LOADING } from '../../fixtures/frame';
import { called } from '../../fixtures/keyboard';
import { Button } from '../../primitives';
import { Row } from './Row';
import { Records } from './Records';

const rows = summaries.slice(2);

const meta = {
  title: 'Backstage/Records table',
  component: Records,
  argTypes: { children: { control: false } },
  decorators: [asSection],
  args: {
    records: paged(rows),
    find: 'Search videos',
    empty: { title: 'No videos yet', message: 'Drop your first one above.' },
    children: ({ title, star }) => (
      <Row
        title={title}
        detail={star}
        actions={
          <Button size="small" variant="secondary" href="/studio">
            Edit
          </Button>
        }
      />
    ),
  },
} satisfies Meta<typeof Records<ItemSummary>>;
export default meta;
type Story = StoryObj<typeof Records<ItemSummary>>;

export const Filled: Story = {
  tags: ['phone'],
  play: async () => {
    const row = within(screen.getByRole('row', { name: /^Velvet Hours/ }));
    await expect(row.getByRole('rowheader')).toHaveTextContent('Mara Quill');
    await expect(row.getByRole('cell')).toHaveTextContent('Edit');
  },
};

export const SecondPage: Story = {
  args: { records: { ...paged(rows, 80), page: 2 } },
  play: async ({ args }) => {
    await click('Next page');
    await called(args.records.onPage, 3);
  },
};

export const NothingMatches: Story = { args: { records: { ...paged([]), search: 'polka' } } };

export const Empty: Story = { args: { records: paged([]) } };

export const Loading: Story = { args: { records: paged<ItemSummary>(LOADING) } };

export const Failed: Story = { args: { records: paged<ItemSummary>(FAILED) } };
