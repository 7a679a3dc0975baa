import type { HomeShelf } from '@houselights/contracts/console';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { asSection, click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed, ready } from '../../fixtures/frame';
import { Shelves } from './Shelves';

const shelf: HomeShelf = {
  _id: 'a',
  title: 'Trending now',
  kind: 'video',
  sort: 'popular',
  category: '',
  published: true,
};

const meta = {
  title: 'Console/Home shelves',
  component: Shelves,
  decorators: [asSection],
  args: {
    ...fetched<HomeShelf[]>([
      shelf,
      { ...shelf, _id: 'b', title: 'Late sets', sort: '', category: 'Jazz', published: false },
    ]),
    working: [],
    save: submits(),
    onShift: fn(),
    onDelete: fn(),
  },
} satisfies Meta<typeof Shelves>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ShownAndHidden: Story = { tags: ['phone'] };

export const EditingAShelf: Story = {
  args: { value: ready([shelf]) },
  parameters: framed,
  play: () => click('Edit'),
};

export const Empty: Story = { args: { value: ready([]) } };
