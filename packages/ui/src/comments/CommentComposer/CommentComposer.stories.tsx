import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { States } from '../../fixtures/frame';
import { CommentComposer } from './CommentComposer';

const meta = {
  title: 'Comments/CommentComposer',
  component: CommentComposer,
  args: { mode: { kind: 'none' }, draft: '', onDraftChange: fn(), onSubmit: fn(), onCancel: fn() },
} satisfies Meta<typeof CommentComposer>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Modes: Story = {
  render: (args) => (
    <div style={{ maxWidth: 560 }}>
      <States
        of={{
          Blank: <CommentComposer {...args} />,
          'Replying, busy': (
            <CommentComposer
              {...args}
              mode={{ kind: 'replying', commentId: '1', userName: 'balcony_left' }}
              draft="Row C!"
              busy
            />
          ),
          'Editing, too long': (
            <CommentComposer
              {...args}
              mode={{ kind: 'editing', commentId: '2' }}
              draft={'Encore! '.repeat(251)}
            />
          ),
        }}
      />
    </div>
  ),
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    for (const name of ['Save', 'Post reply', 'Post'])
      await userEvent.click(page.getByRole('button', { name }));
    await expect(args.onSubmit).not.toHaveBeenCalled();
    await expect(page.getByText('7 over the limit of 2,000 characters')).toBeVisible();
  },
};
