import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { NotificationModal } from './NotificationModal';

const meta = {
  title: 'Modals/NotificationModal',
  component: NotificationModal,
  parameters: framed,
  args: { onClose: fn(), message: 'Tonight’s show starts half an hour late.' },
} satisfies Meta<typeof NotificationModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Shown: Story = {
  play: async ({ args }) => {
    await press('OK');
    await called(args.onClose, 'resolved');
  },
};

export const WithATitle: Story = { args: { title: 'The show has moved' } };
