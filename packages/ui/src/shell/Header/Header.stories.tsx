import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { user } from '../../fixtures';
import { Header } from './Header';

const meta = {
  title: 'Shell/Header',
  component: Header,
  parameters: { layout: 'fullscreen' },
  args: {
    path: '/discover',
    user: null,
    onOpenSearch: fn(),
    onOpenMore: fn(),
    onOpenAccount: fn(),
    onGoLive: fn(),
  },
  decorators: [
    (Story) => (
      <div style={{ height: 260 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof Header>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SignedInWithEventsMenu: Story = {
  args: { user, liveActive: true },
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    const events = page.getByRole('button', { name: 'Events' });
    events.focus();
    await userEvent.keyboard('{Enter}{ArrowDown}{Enter}');
    await expect(args.onGoLive).toHaveBeenCalledOnce();
    await userEvent.keyboard('{Enter}{ArrowUp}{Escape}');
    await expect(events).toHaveFocus();
    await expect(events).toHaveAttribute('aria-expanded', 'false');
    await userEvent.keyboard('{Enter}');
    await expect(page.getByRole('link', { name: /Host Event/ })).toHaveAttribute('href', '/event');
  },
};

export const GuestOnAPhone: Story = {
  globals: { viewport: 'phone' },
  parameters: { viewport: { defaultViewport: 'phone' } },
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await userEvent.click(page.getByLabelText('Log in or sign up'));
    await expect(page.getByText('It’s free').closest('a')).toHaveAttribute('href', '/signup');
  },
};
