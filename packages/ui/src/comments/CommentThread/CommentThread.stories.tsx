import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { useState } from 'react';
import { comments, feedOf } from '../../fixtures';
import { CommentThread } from './CommentThread';

const meta = {
  title: 'Comments/CommentThread',
  component: CommentThread,
  args: {
    feed: feedOf(comments, { total: 8 }),
    signedIn: true,
    mode: { kind: 'none' },
    draft: '',
    onDraftChange: fn(),
    onSubmit: fn(),
    onCancel: fn(),
    onReply: fn(),
    onEdit: fn(),
    onDelete: fn(),
    onLogIn: fn(),
    onLoadMore: fn(),
  },
  decorators: [
    (Story) => (
      <div style={{ maxWidth: 720 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof CommentThread>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Comments: Story = { args: { onReport: fn() } };

const longThread = comments.slice(0, 1).map((thread) => ({
  ...thread,
  moreReplies: { total: 5000, after: 2 },
}));

export const LongThread: Story = {
  args: { feed: feedOf(longThread, { total: 5001 }), onMoreReplies: fn() },
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    await userEvent.click(page.getByRole('button', { name: 'Show more replies (4,999)' }));
    await expect(args.onMoreReplies).toHaveBeenCalledWith(longThread[0]);
    await expect(page.queryByRole('button', { name: 'Show more comments' })).toBeNull();
  },
};

export const Replying: Story = {
  args: { draft: 'Wish I had been there.' },
  render: function Render(args) {
    const [mode, setMode] = useState(args.mode);
    const [draft, setDraft] = useState(args.draft);
    return (
      <CommentThread
        {...args}
        mode={mode}
        draft={draft}
        onDraftChange={setDraft}
        onCancel={() => setMode({ kind: 'none' })}
        onReply={({ _id, author }) =>
          setMode({ kind: 'replying', commentId: _id, userName: author.userName })
        }
      />
    );
  },
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    const reply = page.getByRole('button', { name: 'Reply to balcony_left' });
    reply.focus();
    await userEvent.keyboard('{Enter}{Escape}');
    await expect(reply).toHaveFocus();
    await userEvent.keyboard('{Enter}{Control>}{Enter}{/Control}');
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};

export const Editing: Story = {
  args: { mode: { kind: 'editing', commentId: '2' }, draft: 'Same! Which row were you in?' },
};

export const Guest: Story = { args: { signedIn: false } };

export const Empty: Story = { args: { feed: feedOf([]) } };

export const Loading: Story = { args: { feed: feedOf([], { status: 'loading' }) } };

export const Failed: Story = { args: { feed: feedOf([], { status: 'failed' }) } };

export const ManyLines: Story = {
  args: {
    feed: feedOf(
      comments.slice(0, 2).map((comment, index) => ({
        ...comment,
        replies: [],
        message: index === 0 ? `Up here${'\n'.repeat(1990)}down here` : 'la\n'.repeat(600).trim(),
      })),
    ),
  },
  play: async ({ canvasElement }) => {
    await expect(canvasElement.scrollHeight).toBeLessThan(900);
    await expect(canvasElement).toHaveTextContent('down here');
    await expect(within(canvasElement).getAllByRole('button', { name: 'Show all' })).toHaveLength(
      1,
    );
  },
};

export const TurnedOff: Story = { args: { closed: true } };
