import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { framed } from '../../fixtures/frame';
import { called, press, see } from '../../fixtures/keyboard';
import { CancelSubscriptionModal } from './CancelSubscriptionModal';

const meta = {
  title: 'Modals/CancelSubscriptionModal',
  component: CancelSubscriptionModal,
  parameters: framed,
  args: { onClose: fn(), onConfirm: fn(), step: 'confirm', accessEnds: hoursFromNow(24 * 60) },
} satisfies Meta<typeof CancelSubscriptionModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Confirm: Story = {
  play: async ({ args }) => {
    await press('Cancel subscription');
    await called(args.onConfirm);
  },
};

export const Canceling: Story = {
  args: { step: 'canceling' },
  play: async ({ args }) => {
    await see('Do not refresh page');
    await userEvent.keyboard('{Escape}');
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};

export const Canceled: Story = {
  args: { step: 'canceled' },
  play: async ({ args }) => {
    await press('OK');
    await called(args.onClose, 'resolved');
  },
};

export const NoSubscription: Story = { ...Canceled, args: { step: 'none' } };

export const EndDateUnknown: Story = { args: { accessEnds: null } };
