import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { NOW } from '../../fixtures';
import { refused, submits } from '../../fixtures/forms';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { MailLoginScreen } from './MailLoginScreen';

const email = 'robin@example.com';

const meta = {
  title: 'Screens/Accounts/MailLogin',
  component: MailLoginScreen,
  parameters: { layout: 'fullscreen', site: { demo: null } },
  args: { ...submits(), code: submits(), onOtherAddress: fn() },
} satisfies Meta<typeof MailLoginScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  args: { destination: { title: 'Velvet Hours', startsAt: NOW } },
  play: async ({ args }) => {
    await fill({ Email: `${email}{Enter}` });
    await called(args.onSubmit, { email });
  },
};

export const Sent: Story = {
  args: { sentTo: email },
  play: async ({ args }) => {
    await fill({ Code: '4820{Enter}' });
    await see('The code has 8 digits.');
    await fill({ Code: '4820 3917{Enter}' });
    await called(args.code.onSubmit, { code: '48203917' });
  },
};

export const OpenedByTheLink: Story = {
  args: { email, link: submits() },
  play: async ({ args }) => {
    await expect(args.link?.onSubmit).not.toHaveBeenCalled();
    await press('Continue');
    await expect(args.link?.onSubmit).toHaveBeenCalledTimes(1);
  },
};

export const LinkUsed: Story = {
  args: {
    email,
    link: {
      ...submits(),
      submission: refused('This link has expired or was already used. Ask for a new one.'),
    },
  },
  play: async ({ args }) => {
    await press('Send the link');
    await called(args.onSubmit, { email });
  },
};
