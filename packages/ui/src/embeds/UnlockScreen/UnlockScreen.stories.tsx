import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { program, subscriberVideo } from '../../fixtures';
import { inLayout } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { UnlockScreen } from './UnlockScreen';

const meta = {
  title: 'Embeds/UnlockScreen',
  component: UnlockScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: {
    item: program,
    standing: 'entitled',
    counter: null,
    submission: { status: 'idle' },
    onHandBack: fn(),
    onLogIn: fn(),
  },
} satisfies Meta<typeof UnlockScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SignedOut: Story = {
  args: { item: subscriberVideo, standing: 'signedOut' },
  play: async ({ args }) => {
    await press('Log in');
    await called(args.onLogIn);
  },
};

export const Entitled: Story = {
  play: async ({ args }) => {
    await press('Watch in that player');
    await called(args.onHandBack);
  },
};

export const HandedBack: Story = { args: { submission: { status: 'succeeded' } } };
