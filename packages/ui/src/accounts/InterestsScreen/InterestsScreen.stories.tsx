import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { submits } from '../../fixtures/forms';
import { called, press } from '../../fixtures/keyboard';
import { InterestsScreen } from './InterestsScreen';

const meta = {
  title: 'Screens/Accounts/Interests',
  component: InterestsScreen,
  parameters: { layout: 'fullscreen' },
  args: { ...submits(), chosen: ['Soul'], onSkip: fn() },
} satisfies Meta<typeof InterestsScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Choosing: Story = {
  play: async ({ args }) => {
    await press('Jazz', 'checkbox');
    await press('Continue');
    await called(args.onSubmit, ['Soul', 'Jazz']);
  },
};

export const NothingChosen: Story = { args: { chosen: [] } };
