import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { earnings, editor, paged, summaries, upload, uploader } from '../../fixtures/backstage';
import { fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { inLayout } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import type { ComponentType } from 'react';
import {
  Earnings,
  ItemEditor,
  ItemList,
  Uploader,
  type EarningsProps,
  type ItemEditorProps,
  type ItemListProps,
  type StudioScreenProps,
} from '..';
import { StudioScreen } from './StudioScreen';

/** A section's props are args too, beside the frame's. */
type With<Props> = StoryObj<StudioScreenProps & Props>;

function around<Props>(Section: ComponentType<Props>) {
  return function Framed(args: StudioScreenProps & Props) {
    return (
      <StudioScreen {...args}>
        <Section {...args} />
      </StudioScreen>
    );
  };
}

const meta = {
  title: 'Screens/Backstage/Studio',
  component: StudioScreen,
  parameters: { layout: 'fullscreen' },
  argTypes: { children: { control: false } },
  decorators: [inLayout('default', '/studio', true)],
  args: { section: 'catalogue', isArtist: true, children: null },
} satisfies Meta<typeof StudioScreen>;
export default meta;

export const Earning: With<EarningsProps> = {
  args: { section: 'earnings', ...fetched(earnings), span: 30, onSpan: fn() },
  render: around(Earnings),
  play: async ({ args }) => {
    await screen.findByRole('img', { name: /^Sales by day: \d+ in all\. The best day was/ });
    await press('7 days');
    await called(args.onSpan, 7);
  },
};

export const HostWhoIsNoArtist: With<EarningsProps> = {
  args: { ...Earning.args, isArtist: false },
  render: around(Earnings),
};

export const Uploading: With<ItemListProps> = {
  args: {
    area: 'studio',
    kind: 'video',
    items: paged(summaries, 60),
    create: submits(),
    uploader: <Uploader {...uploader} uploads={[upload]} />,
  },
  render: around(ItemList),
};

export const EditingAVideo: With<ItemEditorProps> = {
  args: editor,
  render: around(ItemEditor),
  play: async ({ args }) => {
    await userEvent.upload(screen.getByLabelText('Add captions'), new File(['1'], 'show.srt'));
    await called(args.captions.onSubmit, expect.objectContaining({ language: 'en' }));
  },
};
