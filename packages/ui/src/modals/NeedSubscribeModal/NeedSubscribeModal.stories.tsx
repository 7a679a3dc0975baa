import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { NeedSubscribeModal } from './NeedSubscribeModal';

const meta = {
  title: 'Modals/NeedSubscribeModal',
  component: NeedSubscribeModal,
  parameters: framed,
  args: { onClose: fn() },
} satisfies Meta<typeof NeedSubscribeModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Shown: Story = {
  play: async ({ args }) => {
    await press('Upgrade', 'link');
    await called(args.onClose, 'success');
  },
};
