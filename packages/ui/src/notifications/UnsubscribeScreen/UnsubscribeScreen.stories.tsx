import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { FAILED, inLayout } from '../../fixtures/frame';
import { UnsubscribeScreen } from './UnsubscribeScreen';

const meta = {
  title: 'Screens/Notifications/Unsubscribe',
  component: UnsubscribeScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: { list: 'following', submission: { status: 'idle' }, onUnsubscribe: fn() },
} satisfies Meta<typeof UnsubscribeScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  async play({ args, canvasElement }) {
    await expect(args.onUnsubscribe).not.toHaveBeenCalled();
    await userEvent.click(within(canvasElement).getByRole('button', { name: 'Unsubscribe' }));
    await expect(args.onUnsubscribe).toHaveBeenCalledOnce();
  },
};

export const Done: Story = { args: { submission: { status: 'succeeded' } } };

export const Failed: Story = { args: { list: 'newsletter', submission: FAILED } };

export const BrokenLink: Story = { args: { list: undefined } };
