import type { Meta, StoryObj } from '@storybook/react';
import { submits } from '../../fixtures/forms';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { GuestNotice } from './GuestNotice';

const meta = {
  title: 'Accounts/GuestNotice',
  component: GuestNotice,
  args: { ...submits(), email: 'robin@exmaple.com' },
} satisfies Meta<typeof GuestNotice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Sent: Story = { play: () => see('robin@exmaple.com') };

export const Correcting: Story = {
  play: async ({ args }) => {
    await press('Wrong address? Correct it');
    await fill({ 'Correct email': 'robin@example.com{Enter}' });
    await called(args.onSubmit, { email: 'robin@example.com' });
  },
};

export const Adopted: Story = { args: { email: 'robin@example.com', adopted: true } };
