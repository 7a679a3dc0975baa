import type { Meta, StoryObj } from '@storybook/react';
import { fn, screen, userEvent } from '@storybook/test';
import { called } from '../../fixtures/keyboard';
import { FileButton } from './FileButton';

const meta = {
  title: 'Forms/FileButton',
  component: FileButton,
  args: { children: 'Choose a picture', accept: 'image/*', onChoose: fn() },
} satisfies Meta<typeof FileButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ args }) => {
    const file = new File([''], 'poster.png', { type: 'image/png' });
    await userEvent.upload(screen.getByLabelText(args.children), file);
    await called(args.onChoose, file);
  },
};

export const Uploading: Story = { args: { busy: true } };
