import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { BUSY, refused, submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { inView, largeTextOnPhone } from '../../fixtures/shell';
import { ReportModal } from './ReportModal';

const meta = {
  title: 'Modals/ReportModal',
  component: ReportModal,
  parameters: framed,
  args: { ...submits(), subject: 'comment', onClose: fn() },
} satisfies Meta<typeof ReportModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AComment: Story = {
  play: async ({ args }) => {
    await press('Abuse or harassment', 'radio');
    await press('Send report');
    await called(args.onSubmit, { reason: 'abuse', note: '' });
  },
};

export const AVideo: Story = { args: { subject: 'item' }, play: () => inView('Send report') };

export const Sending: Story = { args: { submission: BUSY } };

export const Refused: Story = { args: { submission: refused('The server did not answer.') } };

export const LargeText: Story = { ...largeTextOnPhone, play: () => inView('Send report') };
