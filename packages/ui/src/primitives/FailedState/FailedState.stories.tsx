import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { FailedState } from './FailedState';

const meta = {
  title: 'Primitives/FailedState',
  component: FailedState,
  args: { onRetry: fn() },
} satisfies Meta<typeof FailedState>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithRetry: Story = {
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    await userEvent.click(page.getByRole('button', { name: 'Try again' }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};

export const WithoutRetry: Story = {
  args: {
    onRetry: undefined,
    title: 'This video can’t be played',
    message: 'Its file is damaged.',
  },
};
