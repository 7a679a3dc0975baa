import type { Meta, StoryObj } from '@storybook/react';
import { expect, within } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { Countdown } from './Countdown';

const meta = {
  title: 'Primitives/Countdown',
  component: Countdown,
  args: { to: hoursFromNow(26.5) },
} satisfies Meta<typeof Countdown>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Running: Story = {
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await expect(page.getByRole('timer')).toHaveTextContent('01 days02 hours30 min00 sec');
  },
};

export const LastMinutes: Story = { args: { to: hoursFromNow(0.125) } };
export const Finished: Story = { args: { to: hoursFromNow(-1) } };
