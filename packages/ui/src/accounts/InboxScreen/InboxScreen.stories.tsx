import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { hoursFromNow, site, user } from '../../fixtures';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { InboxScreen } from './InboxScreen';

const letter = (subject: string, text: string, hours: number) => ({
  _id: subject,
  to: user.email,
  subject,
  text,
  html: '',
  sentAt: hoursFromNow(hours),
});

const meta = {
  title: 'Screens/Accounts/Demo inbox',
  component: InboxScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('minimal')],
  args: {
    onRefresh: fn(),
    messages: ready([
      letter(
        'Confirm your email',
        `Open this link to confirm your account:\n${site.url}/login/abc/robin.`,
        -0.1,
      ),
      letter('Your receipt', 'One ticket to Signal & Noise.', -26),
    ]),
  },
} satisfies Meta<typeof InboxScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithMail: Story = {
  play: async () => {
    await expect(screen.getByRole('link', { name: /login\/abc/ })).toHaveAttribute(
      'href',
      '/login/abc/robin',
    );
  },
};

export const Empty: Story = { args: { messages: ready([]), to: user.email } };

export const Loading: Story = { args: { messages: LOADING } };

export const Failed: Story = { args: { messages: FAILED } };
