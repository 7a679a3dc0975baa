import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { called, press, see } from '../../fixtures/keyboard';
import { FacebookButton } from './FacebookButton';

const meta = {
  title: 'Accounts/FacebookButton',
  component: FacebookButton,
  args: { onClick: fn() },
} satisfies Meta<typeof FacebookButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Offered: Story = {
  parameters: { site: { facebook: { appId: '1', version: 'v23.0', sdkUrl: '' } } },
  play: async ({ args }) => {
    await press('Continue with Facebook');
    await called(args.onClick);
  },
};

export const ExplainedInTheDemo: Story = {
  play: async () => {
    await press('Continue with Facebook');
    await see(/This demo has no Facebook app/);
  },
};
