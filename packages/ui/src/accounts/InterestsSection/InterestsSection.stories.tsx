import type { Meta, StoryObj } from '@storybook/react';
import { framed } from '../../fixtures/frame';
import { see } from '../../fixtures/keyboard';
import { InterestsSection } from './InterestsSection';

const meta = {
  title: 'Accounts/InterestsSection',
  component: InterestsSection,
  parameters: framed,
  args: { chosen: ['Jazz', 'Soul'] },
} satisfies Meta<typeof InterestsSection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Chosen: Story = { play: () => see('Jazz, Soul') };

export const NothingChosen: Story = { args: { chosen: [] } };
