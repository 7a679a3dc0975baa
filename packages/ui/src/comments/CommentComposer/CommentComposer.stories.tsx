import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { see } from '../../fixtures/keyboard';
import { CommentComposer } from './CommentComposer';

const meta = {
  title: 'Comments/CommentComposer',
  component: CommentComposer,
  args: { mode: { kind: 'none' }, draft: '', onDraftChange: fn(), onSubmit: fn(), onCancel: fn() },
  decorators: [
    (Story) => (
      <div style={{ maxWidth: 560 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof CommentComposer>;
export default meta;
type Story = StoryObj<typeof meta>;

const refuses =
  (name: string): Story['play'] =>
  async ({ canvasElement, args }) => {
    await userEvent.click(within(canvasElement).getByRole('button', { name }));
    await expect(args.onSubmit).not.toHaveBeenCalled();
  };

export const Blank: Story = { play: refuses('Post') };

export const Typed: Story = { args: { draft: 'The second encore made my week.' } };

export const Replying: Story = {
  args: { mode: { kind: 'replying', commentId: '1', userName: 'balcony_left' }, draft: 'Row C!' },
};

export const Sending: Story = {
  args: { ...Replying.args, busy: true },
  play: refuses('Post reply'),
};

export const NearTheLimit: Story = {
  args: { draft: 'Encore! '.repeat(240) },
  play: () => see('81 left'),
};

export const TooLong: Story = {
  args: { mode: { kind: 'editing', commentId: '2' }, draft: 'Encore! '.repeat(251) },
  play: async (context) => {
    await refuses('Save')?.(context);
    await see('7 over the limit of 2,000 characters');
  },
};
