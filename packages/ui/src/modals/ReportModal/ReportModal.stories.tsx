import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { ReportModal } from './ReportModal';

const meta = {
  title: 'Modals/ReportModal',
  component: ReportModal,
  parameters: framed,
  args: { ...submits(), subject: 'comment', onClose: fn() },
} satisfies Meta<typeof ReportModal>;
export default meta;

export const AComment: StoryObj<typeof meta> = {
  play: async ({ args }) => {
    await press('Abuse or harassment', 'radio');
    await press('Send report');
    await called(args.onSubmit, { reason: 'abuse', note: '' });
  },
};
