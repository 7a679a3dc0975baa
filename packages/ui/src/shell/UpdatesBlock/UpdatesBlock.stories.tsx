import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { FAILED, States } from '../../fixtures/frame';
import { UpdatesBlock } from './UpdatesBlock';

const meta = {
  title: 'Shell/UpdatesBlock',
  component: UpdatesBlock,
  args: { submission: { status: 'idle' }, onSubmit: fn() },
} satisfies Meta<typeof UpdatesBlock>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Malformed: Story = {
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    await userEvent.tab();
    await userEvent.keyboard('robin@example.com{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith('robin@example.com');
    await userEvent.keyboard('@{Enter}');
    await expect(page.getByRole('alert')).toHaveTextContent('Incorrect email format.');
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};

export const AfterSending: Story = {
  render: (args) => (
    <States
      row
      of={{
        Busy: <UpdatesBlock {...args} submission={{ status: 'busy' }} />,
        Refused: <UpdatesBlock {...args} submission={FAILED} />,
        Sent: <UpdatesBlock {...args} submission={{ status: 'succeeded' }} />,
      }}
    />
  ),
};
