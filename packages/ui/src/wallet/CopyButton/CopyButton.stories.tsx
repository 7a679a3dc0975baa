import type { Meta, StoryObj } from '@storybook/react';
import { screen, userEvent } from '@storybook/test';
import { see } from '../../fixtures/keyboard';
import { CopyButton } from './CopyButton';

const meta = {
  title: 'Wallet/CopyButton',
  component: CopyButton,
  args: { text: 'OPENING-NIGHT', what: 'code' },
} satisfies Meta<typeof CopyButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {};

export const Copied: Story = {
  play: async () => {
    // Its own session stands in for the clipboard, which a frame without the focus may not use.
    await userEvent.setup().click(screen.getByRole('button'));
    await see('Copied');
  },
};
