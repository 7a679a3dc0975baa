import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { BUSY, refused, SUCCEEDED } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { SocialConnectingModal } from './SocialConnectingModal';

const meta = {
  title: 'Modals/SocialConnectingModal',
  component: SocialConnectingModal,
  parameters: framed,
  args: { onClose: fn(), submission: BUSY },
} satisfies Meta<typeof SocialConnectingModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Connecting: Story = {
  play: async ({ args }) => {
    await press('Close');
    await called(args.onClose, 'skip');
  },
};

export const Cancelled: Story = {
  ...Connecting,
  args: { submission: refused('User cancelled login or did not fully authorize.') },
};

export const Connected: Story = { args: { submission: SUCCEEDED } };
