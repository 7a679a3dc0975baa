import type { Meta, StoryObj } from '@storybook/react';
import { refused, submits, SUCCEEDED } from '../../fixtures/forms';
import { inLayout } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { CheckQrScreen } from './CheckQrScreen';

const meta = {
  title: 'Screens/Accounts/Check QR',
  component: CheckQrScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: { ...submits(), code: 'KQ7M-2XWD' },
} satisfies Meta<typeof CheckQrScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Scanned: Story = {
  play: async ({ args }) => {
    await press('Connect device');
    await called(args.onSubmit, { code: 'KQ7M2XWD' });
  },
};

export const Connected: Story = { args: { submission: SUCCEEDED } };

export const TypingTheCode: Story = { args: { code: null } };

export const CodeExpired: Story = {
  args: { submission: refused('That code has expired. Get a new one on the device.') },
};
