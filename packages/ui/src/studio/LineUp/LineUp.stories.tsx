import type { LineUp as LineUpData } from '@houselights/contracts/lineUps';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { asSection, click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, fill, see } from '../../fixtures/keyboard';
import { LineUp } from './LineUp';

const show: LineUpData = {
  _id: 'show',
  title: 'Two Bands, One Stage',
  kind: 'program',
  places: [
    { starId: 'mara', title: 'Mara Quill', parts: 2 },
    { starId: 'neon', title: 'Neon Orchard', parts: 1 },
  ],
  shared: null,
  may: 'all',
  earners: [
    { name: 'Mara Quill', fraction: 2 / 3 },
    { name: 'Neon Orchard', fraction: 1 / 3 },
  ],
  unpaid: [],
  unsharedIn: [],
};

const meta = {
  title: 'Studio/LineUp',
  component: LineUp,
  decorators: [asSection],
  args: {
    ...fetched(show),
    page: true,
    save: submits(),
    stars: {
      ...fetched([
        { _id: 'mara', title: 'Mara Quill' },
        { _id: 'tide', title: 'The Low Tides' },
        { _id: 'juno', title: 'Juno Vale' },
      ]),
      search: '',
      onSearch: fn(),
    },
  },
} satisfies Meta<typeof LineUp>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Shared: Story = {};

export const AddingAStar: Story = {
  parameters: framed,
  play: async ({ args }) => {
    await click('Change the line-up');
    await click('Add The Low Tides');
    await fill({ 'The Low Tides': '0' });
    await click('Save');
    await see('Give each star a whole number of parts, from 1 to 10,000.');
    await fill({ 'The Low Tides': '1' });
    await click('Save');
    await called(args.save.onSubmit, {
      places: [
        { starId: 'mara', parts: '2' },
        { starId: 'neon', parts: '1' },
        { starId: 'tide', parts: '1' },
      ],
      shared: false,
    });
  },
};

export const ChannelThatPaysNoArtist: Story = {
  args: fetched<LineUpData>({
    ...show,
    title: 'After Hours',
    kind: 'channel',
    places: [],
    shared: false,
    earners: [{ name: null, fraction: 1 }],
    unpaid: [
      { title: 'Mara Quill', why: 'leftOut' },
      { title: 'Neon Orchard', why: 'leftOut' },
      { title: 'Juno Vale', why: 'noAccount' },
    ],
  }),
};

export const SetByTheOperator: Story = {
  args: fetched<LineUpData>({
    ...show,
    kind: 'video',
    may: 'nothing',
    unsharedIn: ['After Hours'],
  }),
};
