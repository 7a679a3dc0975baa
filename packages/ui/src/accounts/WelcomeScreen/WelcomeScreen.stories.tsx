import type { Meta, StoryObj } from '@storybook/react';
import { user } from '../../fixtures';
import { submits, SUCCEEDED } from '../../fixtures/forms';
import { called, fill, press } from '../../fixtures/keyboard';
import { WelcomeScreen } from './WelcomeScreen';

const meta = {
  title: 'Screens/Accounts/Welcome',
  component: WelcomeScreen,
  parameters: { layout: 'fullscreen' },
  args: { ...submits(), email: user.email },
} satisfies Meta<typeof WelcomeScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Resent: Story = {
  args: { submission: SUCCEEDED },
  play: async ({ args }) => {
    await press('Resend the link');
    await called(args.onSubmit, { email: user.email });
  },
};

export const Correcting: Story = {
  args: { email: 'robin@exmaple.test', correction: submits() },
  play: async ({ args }) => {
    await press('Wrong address? Correct it');
    await fill({ 'Correct email': 'robin@example.test{Enter}' });
    await called(args.correction?.onSubmit, { email: 'robin@example.test' });
  },
};

export const LinkSent: Story = {};

export const AddressUnknown: Story = { args: { email: null } };
