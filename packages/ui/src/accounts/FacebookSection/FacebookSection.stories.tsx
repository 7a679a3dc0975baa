import type { Meta, StoryObj } from '@storybook/react';
import { submits } from '../../fixtures/forms';
import { called, press } from '../../fixtures/keyboard';
import { FacebookSection } from './FacebookSection';

const meta = {
  title: 'Accounts/FacebookSection',
  component: FacebookSection,
  args: { ...submits(), connected: true },
} satisfies Meta<typeof FacebookSection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Connected: Story = {
  play: async ({ args }) => {
    await press('Disconnect Facebook');
    await called(args.onSubmit, false);
  },
};

export const NotConnected: Story = { args: { connected: false } };
