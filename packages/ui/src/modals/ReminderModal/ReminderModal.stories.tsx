import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { ReminderModal } from './ReminderModal';

const meta = {
  title: 'Modals/ReminderModal',
  component: ReminderModal,
  parameters: framed,
  args: { onClose: fn(), change: 'added', title: 'Signal & Noise' },
} satisfies Meta<typeof ReminderModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Added: Story = {
  play: async ({ args }) => {
    await press('OK');
    await called(args.onClose, 'resolved');
  },
};

export const Removed: Story = { ...Added, args: { change: 'removed' } };
