import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { asSection, click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { ready } from '../../fixtures/frame';
import { fill, see } from '../../fixtures/keyboard';
import { Pages } from './Pages';

const terms = { slug: 'terms', title: 'Terms', body: '## No filming\n\nBe kind.', published: true };

const meta = {
  title: 'Console/Pages',
  component: Pages,
  decorators: [asSection],
  args: {
    ...fetched([terms, { slug: 'house-rules', title: 'House rules', body: '', published: false }]),
    working: [],
    save: submits(),
    onDelete: fn(),
  },
} satisfies Meta<typeof Pages>;
export default meta;
type Story = StoryObj<typeof meta>;

export const PublishedAndDraft: Story = {};

export const UnsavedChanges: Story = {
  args: {
    save: {
      ...submits(),
      draft: { values: { '/terms': { body: 'Be very kind.' } }, onChange: fn() },
    },
  },
};

export const PreviewingAPage: Story = {
  args: { value: ready([terms]) },
  play: async () => {
    await click('Edit');
    await click('Show how it reads');
    await see('No filming');
    // An expanded button would keep the focus, as if it held a popup open.
    (document.activeElement as HTMLElement).blur();
  },
};

export const AddressTaken: Story = {
  play: async () => {
    await click('New page');
    await fill({ Title: 'Rules', Address: 'Terms' });
    await click('Save');
    await see('Another page has that address.');
  },
};
