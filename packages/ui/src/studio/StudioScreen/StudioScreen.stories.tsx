import type { Submission } from '@houselights/contracts/api';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fireEvent, fn, screen, userEvent } from '@storybook/test';
import { useState, type ReactNode } from 'react';
import { portrait, wide } from '../../fixtures';
import { coins, days, editable, paged, summaries } from '../../fixtures/backstage';
import { refused, submits } from '../../fixtures/forms';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { Earnings, ItemEditor, ItemList, Uploader, type ItemEditorProps } from '..';
import { StudioScreen } from './StudioScreen';

const meta = {
  title: 'Screens/Backstage/Studio',
  component: StudioScreen,
  subcomponents: { Earnings, ItemList, Uploader, ItemEditor },
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '/studio', true)],
  args: { section: 'catalogue', isArtist: true, children: null },
} satisfies Meta<typeof StudioScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

const showing = (view: ReactNode, args: Story['args'] = {}): Story => ({
  args,
  render: (props) => <StudioScreen {...props}>{view}</StudioScreen>,
});

const NOTHING = { tokenUnits: '0', cents: 0 };
const earnings = {
  days,
  available: { tokenUnits: coins(6210), cents: 18_340 },
  pending: { tokenUnits: coins(960), cents: 4800 },
  debt: NOTHING,
};
const figures = { span: 30, onSpan: fn(), onRetry: fn() };

export const Earning: Story = {
  ...showing(<Earnings {...figures} value={ready(earnings)} />, { section: 'earnings' }),
  play: async () => {
    await screen.findByRole('img', { name: /^Sales by day: \d+ in all\. The best day was/ });
    await press('7 days');
    await called(figures.onSpan, 7);
  },
};

export const LoadingAndFailed: Story = showing(
  <>
    <Earnings {...figures} value={LOADING} />
    <Earnings {...figures} value={FAILED} />
  </>,
  { section: 'earnings' },
);

export const HostInDebt: Story = showing(
  <Earnings
    {...figures}
    span={7}
    value={ready({
      days: days.slice(-7).map(({ day }) => ({ day, views: 0, sales: 0, ...NOTHING })),
      available: NOTHING,
      pending: NOTHING,
      debt: { tokenUnits: coins(80), cents: 0 },
    })}
  />,
  { section: 'earnings', isArtist: false },
);

const uploading = { onChoose: fn(), onPause: fn(), onResume: fn(), onCancel: fn() };
const upload = { sizeBytes: 840e6, sentBytes: 512e6, failure: null };

export const Uploading: Story = {
  ...showing(
    <ItemList
      area="studio"
      kind="video"
      items={paged(summaries, 60)}
      create={submits()}
      uploader={
        <Uploader
          {...uploading}
          uploads={[
            { ...upload, id: 'a', name: 'encore.mov', status: 'sending' },
            {
              ...upload,
              id: 'b',
              name: 'interview.mp4',
              status: 'failed',
              sentBytes: 90e6,
              failure: 'The site cannot be reached.',
            },
          ]}
        />
      }
    />,
  ),
  play: async () => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['film'], 'dropped.mp4'));
    await fireEvent(
      screen.getByRole('group', { name: 'Upload videos' }),
      new DragEvent('drop', { dataTransfer, bubbles: true }),
    );
    await called(uploading.onChoose, [expect.objectContaining({ name: 'dropped.mp4' })], 'flat');
    await press('Resume');
    await called(uploading.onResume, 'b');
  },
};

const dubbed = {
  status: 'complete',
  progress: 1,
  failure: null,
  leftOut: 'Sound track 2 is left out: it is in another language (deu).',
} as const;

export const TrackLeftOut: Story = {
  ...showing(
    <ItemList
      area="studio"
      kind="video"
      items={paged(summaries.slice(2, 3).map((item) => ({ ...item, processing: dubbed })))}
      create={submits()}
      uploader={null}
    />,
  ),
  play: () => see(dubbed.leftOut),
};

export const NoPostsYet: Story = showing(
  <ItemList area="studio" kind="post" items={paged([])} create={submits()} uploader={null} />,
);

const editor: ItemEditorProps = {
  area: 'studio',
  value: ready(editable),
  working: [],
  candidates: paged(summaries),
  details: submits(),
  picture: submits(),
  gallery: submits(),
  captions: submits(),
  preview: submits(),
  stock: submits(),
  onRetry: fn(),
  onMove: fn(),
  onDelete: fn(),
  onRemovePicture: fn(),
  onRemoveCaptions: fn(),
  onToggleVideo: fn(),
};

export const EditingAVideo: Story = {
  ...showing(
    <ItemEditor
      {...editor}
      captions={{ ...editor.captions, submission: refused('Line 14 has a broken timestamp.') }}
    />,
  ),
  play: async () => {
    await userEvent.upload(screen.getByLabelText('Add captions'), new File(['1'], 'show.srt'));
    await called(editor.captions.onSubmit, expect.objectContaining({ language: 'en' }));
    await fill({ Price: '1,500' });
    await press('Save');
    await see(/could be thousands or a decimal/);
    await expect(screen.getByRole('button', { name: 'Save first to publish' })).toBeDisabled();
  },
};

const picture = wide(7);

export const EditingTheStarPage: Story = showing(
  <ItemEditor
    {...editor}
    value={ready({
      ...editable,
      kind: 'star',
      title: 'Mara Quill',
      standing: 'published',
      artwork: portrait(0),
      values: {
        ...editable.values,
        title: 'Mara Quill',
        urlId: 'mara-quill',
        body: 'Sings **slow songs** for late rooms.',
      },
      gallery: picture
        ? [{ _id: 'picture-1', image: picture, caption: 'The Lantern, before doors' }]
        : [],
    })}
  />,
  { section: 'page' },
);

export const AnAdminFillsAChannel: Story = {
  ...showing(
    <ItemEditor
      {...editor}
      area="admin"
      value={ready({
        ...editable,
        kind: 'channel',
        standing: 'published',
        videos: summaries.slice(2, 4),
        choices: { stars: [{ _id: 'star-1', title: 'Mara Quill' }], venues: [] },
      })}
    />,
  ),
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'Add Soundcheck in the rain' }));
    await called(editor.onToggleVideo, 'video-0', true);
  },
};

const WORD = 'W'.repeat(200);

export const AVeryLongWord: Story = {
  ...showing(
    <ItemList
      area="studio"
      kind="post"
      items={paged(summaries.slice(0, 1).map((one) => ({ ...one, title: WORD, star: WORD })))}
      create={submits()}
      uploader={null}
    />,
  ),
  play: async () => {
    await see(WORD);
    await expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(window.innerWidth);
  },
};

export const ADeletedVideo: Story = {
  ...showing(
    <ItemEditor
      {...editor}
      area="admin"
      value={ready({
        ...editable,
        standing: 'unpublished',
        deleted: true,
        choices: { stars: [], venues: [] },
      })}
    />,
  ),
  play: () => see('Deleted', 'Take it down'),
};

const onEdit = fn();
const onDraft = fn();
const CLASH = 'This was changed meanwhile, and is now “Theirs”. Save again to replace that.';

/** Someone else saves the title and the category while the first save is on its way. */
function StalePost(): ReactNode {
  const [submission, setSubmission] = useState<Submission>({ status: 'idle' });
  const [draft] = useState({
    body: 'From before ![map](https://maps.example/a.png)',
    startedFrom: { body: 'Older' },
  });
  const values = {
    ...editable.values,
    ...(submission.status === 'failed' && { title: 'Theirs', category: 'Folk' }),
  };
  return (
    <ItemEditor
      {...editor}
      value={ready({ ...editable, kind: 'post', values })}
      details={{
        submission,
        onSubmit: fn(),
        draft: { values: draft, onChange: onDraft },
        onEdit(...edit) {
          onEdit(...edit);
          setSubmission({
            status: 'failed',
            message: CLASH,
            fields: { title: CLASH },
            current: { title: 'Theirs' },
          });
        },
      }}
    />
  );
}

export const ChangedMeanwhile: Story = {
  ...showing(<StalePost />),
  play: async () => {
    const having = (part: Record<string, unknown>) => expect.objectContaining(part) as unknown;
    await see(/each one from maps.example/);
    await fill({ Title: 'Mine' });
    await called(
      onDraft,
      having({ title: 'Mine', startedFrom: { title: editable.values.title, body: 'Older' } }),
    );
    await press('Save');
    await called(
      onEdit,
      having({ title: 'Mine' }),
      having({ title: editable.values.title, body: 'Older' }),
    );
    await see(CLASH);
    await press('Save');
    await called(
      onEdit,
      having({ title: 'Mine', category: 'Folk' }),
      having({ title: 'Theirs', category: 'Folk' }),
    );
  },
};
