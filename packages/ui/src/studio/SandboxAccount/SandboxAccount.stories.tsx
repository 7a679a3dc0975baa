import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { asSection, click } from '../../fixtures/console';
import { called } from '../../fixtures/keyboard';
import { SandboxAccount } from './SandboxAccount';

const meta = {
  title: 'Studio/SandboxAccount',
  component: SandboxAccount,
  decorators: [asSection],
  args: { working: [], onAnswer: fn() },
} satisfies Meta<typeof SandboxAccount>;
export default meta;

export const Deciding: StoryObj<typeof meta> = {
  play: async ({ args }) => {
    await click('Approve the account');
    await called(args.onAnswer, 'active');
  },
};
