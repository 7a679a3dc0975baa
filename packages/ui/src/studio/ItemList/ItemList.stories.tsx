import type { ItemSummary } from '@houselights/contracts/studio';
import type { Meta, StoryObj } from '@storybook/react';
import { expect } from '@storybook/test';
import { paged, summaries } from '../../fixtures/backstage';
import { asSection, click } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { see } from '../../fixtures/keyboard';
import { ItemList } from './ItemList';

const LEFT_OUT = 'Sound track 2 is left out: it is in another language (deu).';
const WORD = 'W'.repeat(200);
const only = (fields: Partial<ItemSummary>) => ({
  items: paged(summaries.slice(2, 3).map((item) => ({ ...item, ...fields }))),
});

const meta = {
  title: 'Studio/ItemList',
  component: ItemList,
  argTypes: { uploader: { control: false } },
  decorators: [asSection],
  args: {
    area: 'studio',
    kind: 'video',
    ...only({ standing: 'published' }),
    create: submits(),
    uploader: null,
  },
} satisfies Meta<typeof ItemList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Published: Story = {};

export const Draft: Story = { args: only({ standing: 'draft' }) };

export const Unpublished: Story = { args: only({ standing: 'unpublished' }) };

export const TakenDown: Story = { args: only({ standing: 'takenDown' }) };

export const Transcoding: Story = { args: { items: paged(summaries.slice(0, 1)) } };

export const WaitingItsTurn: Story = {
  args: only({
    standing: 'draft',
    processing: { status: 'waiting', progress: 0, place: 3, failure: null },
  }),
  play: () => see('Waiting to be transcoded: number 3 in line'),
};

export const TranscodingFailed: Story = { args: { items: paged(summaries.slice(1, 2)) } };

export const TrackLeftOut: Story = {
  args: only({ processing: { status: 'complete', progress: 1, failure: null, leftOut: LEFT_OUT } }),
  play: () => see(LEFT_OUT),
};

export const AVeryLongWord: Story = {
  args: only({ title: WORD }),
  play: async () => {
    await see(WORD);
    await expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(window.innerWidth);
  },
};

export const NoPostsYet: Story = { args: { kind: 'post', items: paged([]) } };

export const NewPost: Story = {
  args: NoPostsYet.args,
  parameters: framed,
  play: () => click('New post'),
};
