import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { SignOutModal } from './SignOutModal';

const meta = {
  title: 'Modals/SignOutModal',
  component: SignOutModal,
  parameters: framed,
  args: { onClose: fn() },
} satisfies Meta<typeof SignOutModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  play: async ({ args }) => {
    await press('LOG OUT');
    await called(args.onClose, 'success');
  },
};
