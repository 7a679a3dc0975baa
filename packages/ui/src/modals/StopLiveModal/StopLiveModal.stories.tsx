import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { StopLiveModal } from './StopLiveModal';

const meta = {
  title: 'Modals/StopLiveModal',
  component: StopLiveModal,
  parameters: framed,
  args: { title: 'Mara Quill live', state: 'live', ticketsSold: 0, onClose: fn() },
} satisfies Meta<typeof StopLiveModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnAir: Story = {
  play: async ({ args }) => {
    await expect(await screen.findByRole('dialog')).toHaveTextContent('becomes the replay');
    await press('End show');
    await called(args.onClose, 'success');
  },
};

export const NotYetAiredWithTickets: Story = {
  args: { state: 'upcoming', ticketsSold: 2 },
  play: async ({ args }) => {
    await expect(await screen.findByRole('dialog')).toHaveTextContent(
      'no replay. Its tickets are refunded',
    );
    await press('Not now');
    await called(args.onClose, 'reject');
  },
};

export const TooShortToKeepItsTickets: Story = { args: { ticketsSold: 214, shortOfMinutes: 10 } };
