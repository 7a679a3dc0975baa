import type { HomeShelf } from '@houselights/contracts/console';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, waitFor } from '@storybook/test';
import { paged, summaries } from '../../fixtures/backstage';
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

const id = (n: number): string => `00000000-0000-4000-8000-00000000000${n}`;
const picked: HomeShelf = {
  ...shelf,
  _id: 'c',
  title: 'Staff picks',
  picked: true,
  itemIds: [id(1), id(2)],
  items: [
    { _id: id(1), title: 'Loud on Purpose', shown: true },
    { _id: id(2), title: 'Rehearsal tapes', shown: false },
  ],
};
const candidates = ['Harbour Lights', 'Last Orders'].flatMap((title, index) =>
  summaries
    .slice(0, 1)
    .map((one) => ({ ...one, _id: id(index + 3), title, standing: 'published' as const })),
);

const meta = {
  title: 'Console/Home shelves',
  component: Shelves,
  decorators: [asSection],
  args: {
    ...fetched<HomeShelf[]>([
      shelf,
      picked,
      { ...shelf, _id: 'b', title: 'Late sets', sort: '', category: 'Jazz', published: false },
    ]),
    working: [],
    save: submits(),
    onShift: fn(),
    onDelete: fn(),
    candidates: { ...paged(candidates), kind: 'video', onKind: fn() },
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

export const PickingByHand: Story = {
  args: { value: ready([picked]) },
  parameters: framed,
  play: async ({ args }) => {
    await click('Edit');
    await click('Add Harbour Lights');
    await click('Move Harbour Lights up');
    await waitFor(() =>
      expect(screen.getByRole('button', { name: 'Move Harbour Lights up' })).toHaveFocus(),
    );
    await click('Save');
    await waitFor(() =>
      expect(args.save.onSubmit).toHaveBeenCalledWith(
        expect.objectContaining({ picked: true, itemIds: [id(1), id(3), id(2)] }),
      ),
    );
  },
};

export const Empty: Story = { args: { value: ready([]) } };
