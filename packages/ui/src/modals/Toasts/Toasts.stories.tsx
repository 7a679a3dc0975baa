import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent, waitFor, within } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { called, tabTo } from '../../fixtures/keyboard';
import { Toasts } from './Toasts';

const success = { id: 'a', tone: 'success', message: 'Added to your faves.' } as const;
const info = { id: 'b', tone: 'info', message: 'Midnight Bloom is live now.' } as const;
const error = {
  id: 'c',
  tone: 'error',
  message: 'Your comment wasn’t posted. The draft is kept.',
} as const;

/** The Snackbar is fetched on demand, and the toast is drawn again when it comes. */
async function arrived(): Promise<void> {
  await waitFor(() => expect(document.querySelector('.MuiSnackbar-root')).toBeVisible());
}

const meta = {
  title: 'Modals/Toasts',
  component: Toasts,
  parameters: framed,
  args: {
    onDismiss: fn(),
    toasts: [success, info, error],
  },
  play: arrived,
} satisfies Meta<typeof Toasts>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryTone: Story = {
  play: async ({ args }) => {
    await arrived();
    await tabTo(within(screen.getByRole('alert')).getByRole('button'));
    await userEvent.keyboard('{Enter}');
    await called(args.onDismiss, 'c');
  },
};

export const Success: Story = { args: { toasts: [success] } };

export const Info: Story = {
  args: { toasts: [info] },
  play: async ({ args }) => {
    await arrived();
    await userEvent.keyboard('{Escape}');
    await called(args.onDismiss, 'b');
  },
};

export const Failure: Story = { args: { toasts: [error] } };
