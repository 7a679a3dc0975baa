import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { Sections } from '../../backstage/Backstage/Backstage';
import { video } from '../../fixtures';
import { ready } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { ItemSharing } from './ItemSharing';

const comments = { value: ready({ open: true }), busy: false, onRetry: fn(), onChange: fn() };

const meta = {
  title: 'Screens/Studio/Sharing',
  component: ItemSharing,
  decorators: [
    (Story) => (
      <Sections>
        <Story />
      </Sections>
    ),
  ],
  args: {
    item: video,
    published: true,
    sites: { value: ready({ origins: ['https://velvethours.example'] }), onRetry: fn() },
  },
} satisfies Meta<typeof ItemSharing>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Video: Story = {
  args: { comments },
  play: async ({ args }) => {
    await press('Turn comments off');
    await called(args.comments?.onChange, false);
  },
};

export const EmbeddingOff: Story = {
  args: { sites: { value: ready({ origins: [] }), onRetry: fn() } },
};
