import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { called, press, see } from '../../fixtures/keyboard';
import { CommentDeleteModal } from './CommentDeleteModal';

const meta = {
  title: 'Modals/CommentDeleteModal',
  component: CommentDeleteModal,
  parameters: framed,
  args: { onClose: fn() },
} satisfies Meta<typeof CommentDeleteModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  play: async ({ args }) => {
    await press('Delete');
    await called(args.onClose, 'success');
  },
};

export const WithReplies: Story = {
  args: { replies: 3 },
  play: () => see(/Its 3 replies go with it/),
};

export const WithOneReply: Story = { args: { replies: 1 } };
