import type { EditableItem, ItemValues } from '@houselights/contracts/studio';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { portrait, wide } from '../../fixtures';
import { editable, editor, summaries } from '../../fixtures/backstage';
import { asSection, click } from '../../fixtures/console';
import { refused, submits } from '../../fixtures/forms';
import { FAILED, framed, LOADING, ready } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { useState, type ReactNode } from 'react';
import type { ItemEditorProps } from '..';
import { ItemEditor } from './ItemEditor';

const picture = wide(7);
const choices = { stars: [{ _id: 'star-1', title: 'Mara Quill' }], venues: [] };

const editing = (item: Partial<EditableItem>, values?: Partial<ItemValues>) => ({
  value: ready({ ...editable, ...item, values: { ...editable.values, ...values } }),
});
const asAdmin = (item: Partial<EditableItem>, values?: Partial<ItemValues>) => ({
  area: 'admin' as const,
  ...editing({ ...item, choices }, values),
});

const meta = {
  title: 'Studio/ItemEditor',
  component: ItemEditor,
  decorators: [asSection],
  args: editor,
} satisfies Meta<typeof ItemEditor>;
export default meta;
type Story = StoryObj<typeof meta>;

export const DraftVideo: Story = {};

export const StillTranscoding: Story = {
  args: editing({
    preview: null,
    artwork: null,
    backdrop: null,
    captions: [],
    processing: { status: 'waiting', progress: 0.34, failure: null },
  }),
};

export const UnclearPrice: Story = {
  play: async () => {
    await fill({ Price: '1,500' });
    await press('Save');
    await see(/could be thousands or a decimal/);
    await expect(screen.getByRole('button', { name: 'Save first to publish' })).toBeDisabled();
  },
};

export const CaptionsRefused: Story = {
  args: {
    captions: { ...editor.captions, submission: refused('Line 14 has a broken timestamp.') },
  },
};

export const TakenDown: Story = { args: editing({ standing: 'takenDown' }) };

export const StarPageWithAGallery: Story = {
  args: editing(
    {
      kind: 'star',
      title: 'Mara Quill',
      standing: 'published',
      artwork: portrait(0),
      gallery: picture
        ? [{ _id: 'picture-1', image: picture, caption: 'The Lantern, before doors' }]
        : [],
    },
    { title: 'Mara Quill', urlId: 'mara-quill', body: 'Sings **slow songs** for late rooms.' },
  ),
};

export const EditingACaption: Story = {
  args: StarPageWithAGallery.args,
  parameters: framed,
  play: async ({ args }) => {
    await click('Edit the caption of picture 1');
    await fill({ Caption: 'Doors{Enter}' });
    await called(args.recaption?.onSubmit, { id: 'picture-1', caption: 'Doors' });
  },
};

export const PostWithOutsidePictures: Story = {
  args: editing({ kind: 'post' }, { body: 'Find us here: ![map](https://maps.example/a.png)' }),
  play: () => see(/each one from maps.example/),
};

export const AnAdminFillsAChannel: Story = {
  args: asAdmin({ kind: 'channel', standing: 'published', videos: summaries.slice(2, 4) }),
  play: async ({ args }) => {
    await click('Add Soundcheck in the rain');
    await called(args.onToggleVideo, 'video-0', true);
  },
};

export const Venue: Story = {
  args: asAdmin(
    { kind: 'venue', title: 'The Lantern' },
    { title: 'The Lantern', location: 'Portland' },
  ),
};

export const GarmentWithStock: Story = {
  args: asAdmin(
    { kind: 'clothes', title: 'Deep End Tee', sizes: [{ size: 'M', stock: 12 }] },
    { title: 'Deep End Tee', physical: true },
  ),
};

export const Deleted: Story = {
  args: asAdmin({ standing: 'unpublished', deleted: true }),
  play: () => see('Deleted', 'Take it down'),
};

export const BuyersToRefund: Story = {
  args: asAdmin({ standing: 'takenDown', deleted: true, buyers: 12 }),
};

export const Loading: Story = { args: { value: LOADING } };

export const Failed: Story = { args: { value: FAILED } };

const CLASH = 'This was changed meanwhile, and is now “Theirs”. Save again to replace that.';

/** Someone else saves the title and the category while the first save is on its way. */
function Overtaken({ value, details, ...rest }: ItemEditorProps): ReactNode {
  const [overtaken, setOvertaken] = useState(false);
  const theirs = editing({ kind: 'post' }, { title: 'Theirs', category: 'Folk' }).value;
  return (
    <ItemEditor
      {...rest}
      value={overtaken ? theirs : value}
      details={{
        ...details,
        submission: overtaken
          ? {
              status: 'failed',
              message: CLASH,
              fields: { title: CLASH },
              current: { title: 'Theirs' },
            }
          : details.submission,
        onEdit(...edit) {
          details.onEdit?.(...edit);
          setOvertaken(true);
        },
      }}
    />
  );
}

export const ChangedMeanwhile: Story = {
  args: {
    ...editing({ kind: 'post' }),
    details: {
      ...submits(),
      onEdit: fn(),
      draft: { values: { body: 'From before', startedFrom: { body: 'Older' } }, onChange: fn() },
    },
  },
  render: (args) => <Overtaken {...args} />,
  play: async ({ args: { details } }) => {
    const having = (part: Record<string, unknown>) => expect.objectContaining(part) as unknown;
    const startedFrom = { title: editable.values.title, body: 'Older' };
    await screen.findByDisplayValue('From before');
    await fill({ Title: 'Mine' });
    await called(details.draft?.onChange, having({ title: 'Mine', startedFrom }));
    await press('Save');
    await called(details.onEdit, having({ title: 'Mine' }), having(startedFrom));
    await see(CLASH);
    await press('Save');
    await called(
      details.onEdit,
      having({ title: 'Mine', category: 'Folk' }),
      having({ title: 'Theirs', category: 'Folk' }),
    );
  },
};
