import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { InaccessibleModal } from './InaccessibleModal';

const meta = {
  title: 'Modals/InaccessibleModal',
  component: InaccessibleModal,
  parameters: framed,
  args: { onClose: fn(), what: 'event' },
} satisfies Meta<typeof InaccessibleModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Shown: Story = {
  play: async ({ args }) => {
    await press('Close');
    await called(args.onClose, 'skip');
  },
};
