import type { Meta, StoryObj } from '@storybook/react';
import { fn, userEvent } from '@storybook/test';
import { Unlink } from 'lucide-react';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { inView, largeTextOnPhone } from '../../fixtures/shell';
import { ConfirmModal } from './ConfirmModal';

const meta = {
  title: 'Modals/ConfirmModal',
  component: ConfirmModal,
  parameters: framed,
  args: { onClose: fn(), icon: <Unlink />, title: 'Unlink this wallet?', confirmLabel: 'Unlink' },
} satisfies Meta<typeof ConfirmModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SheetOnAPhone: Story = {
  parameters: { viewport: { defaultViewport: 'phone' } },
  play: async ({ args }) => {
    await press('Unlink');
    await called(args.onClose, 'success');
    await press('Cancel');
    await called(args.onClose, 'reject');
    await userEvent.keyboard('{Escape}');
    await called(args.onClose, 'skip');
  },
};

export const Question: Story = {};

export const Destructive: Story = {
  args: { destructive: true, message: 'Its balance will no longer be shown here.' },
};

export const LargeText: Story = {
  ...largeTextOnPhone,
  args: Destructive.args,
  play: () => inView('Unlink'),
};
