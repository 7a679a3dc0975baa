import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { FAILED } from '../../fixtures/frame';
import { called, fill, see } from '../../fixtures/keyboard';
import { UpdatesBlock } from './UpdatesBlock';

const meta = {
  title: 'Shell/UpdatesBlock',
  component: UpdatesBlock,
  args: { submission: { status: 'idle' }, onSubmit: fn() },
} satisfies Meta<typeof UpdatesBlock>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Blank: Story = {};

export const Filled: Story = {
  play: async ({ args }) => {
    await fill({ 'Your address for updates': 'jo@example.com{Enter}' });
    await called(args.onSubmit, 'jo@example.com');
  },
};

export const Malformed: Story = {
  play: async ({ args }) => {
    await fill({ 'Your address for updates': 'jo@{Enter}' });
    await see('Incorrect email format.');
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

export const Sending: Story = { args: { submission: { status: 'busy' } } };

export const Refused: Story = { args: { submission: FAILED } };

export const Sent: Story = { args: { submission: { status: 'succeeded' } } };
