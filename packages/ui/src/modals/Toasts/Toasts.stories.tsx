import type { Meta, StoryObj } from '@storybook/react';
import { fn, screen, userEvent, within } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { called, tabTo } from '../../fixtures/keyboard';
import { Toasts } from './Toasts';

const meta = {
  title: 'Modals/Toasts',
  component: Toasts,
  parameters: framed,
  args: {
    onDismiss: fn(),
    toasts: [
      { id: 'a', tone: 'success', message: 'Added to your faves.' },
      { id: 'b', tone: 'info', message: 'Midnight Bloom is live now.' },
      { id: 'c', tone: 'error', message: 'Your comment wasn’t posted. The draft is kept.' },
    ],
  },
} satisfies Meta<typeof Toasts>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryTone: Story = {
  play: async ({ args }) => {
    await tabTo(within(screen.getByRole('alert')).getByRole('button'));
    await userEvent.keyboard('{Enter}');
    await called(args.onDismiss, 'c');
  },
};
