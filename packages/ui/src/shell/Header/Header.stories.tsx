import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent, waitFor } from '@storybook/test';
import { user } from '../../fixtures';
import { fits, largeText, largeTextOnPhone, onPhone } from '../../fixtures/shell';
import { ownNavigation } from '../../fixtures/site';
import { Header } from './Header';

const WORDMARK = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="320" height="40"><rect width="320" height="40" rx="4" fill="#14284b"/><text x="16" y="28" textLength="288" font-family="serif" font-size="22" fill="#f6efdf">THE LANTERN HALL</text></svg>',
)}`;
const wordmark = { site: { name: 'The Lantern Hall', logoUrl: WORDMARK } };

const openEvents = async (): Promise<void> => {
  await userEvent.click(screen.getByRole('button', { name: 'Events' }));
  await screen.findByRole('menu', { name: 'Events' });
};

/** Nothing sticks out, and the logo has not been squeezed away to make it so. */
async function hasRoom(): Promise<void> {
  const header = screen.getByRole('banner');
  await fits(header);
  await waitFor(() =>
    expect(header.querySelector('a[href="/"]')?.clientWidth).toBeGreaterThan(140),
  );
}

const meta = {
  title: 'Shell/Header',
  component: Header,
  parameters: { layout: 'fullscreen', docs: { story: { inline: false, height: '280px' } } },
  args: {
    path: '/discover',
    user: null,
    onOpenSearch: fn(),
    onOpenMore: fn(),
    onOpenAccount: fn(),
    onGoLive: fn(),
  },
} satisfies Meta<typeof Header>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Guest: Story = {};

export const SignedIn: Story = { args: { user } };

export const ShowOnAir: Story = { args: { path: '/live', liveActive: true } };

export const LongUserName: Story = {
  args: { user: { ...user, userName: 'the_late_night_string_quartet' } },
  play: hasRoom,
};

export const SignedInWithEventsMenu: Story = {
  args: { user, liveActive: true },
  play: async ({ args }) => {
    const events = screen.getByRole('button', { name: 'Events' });
    await openEvents();
    await waitFor(() =>
      expect(screen.getByRole('menuitem', { name: /Go Live Now/ })).toHaveFocus(),
    );
    await userEvent.keyboard('{Enter}');
    await expect(args.onGoLive).toHaveBeenCalledOnce();
    await waitFor(() => expect(events).toHaveFocus());
    await expect(events).toHaveAttribute('aria-expanded', 'false');
    await openEvents();
    await expect(screen.getByRole('menuitem', { name: /Host Event/ })).toHaveAttribute(
      'href',
      '/event',
    );
  },
};

export const MenuWhereHostingIsClosed: Story = {
  args: { user, hosting: false },
  play: async () => {
    await openEvents();
    await expect(screen.getByRole('menuitem')).toHaveTextContent('My Events');
  },
};

export const MenuWhileStreaming: Story = {
  args: { user: { ...user, instantLiveId: 'show-1' }, liveActive: true },
  play: openEvents,
};

export const MenuItemSelected: Story = {
  args: { user, path: '/event' },
  play: async () => {
    await openEvents();
    await expect(screen.getByRole('menuitem', { current: 'page' })).toHaveTextContent('Host Event');
  },
};

export const GuestOnAPhone: Story = {
  parameters: onPhone,
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'Log in or sign up' }));
    await expect(await screen.findByRole('menuitem', { name: /Sign up/ })).toHaveAttribute(
      'href',
      '/signup',
    );
  },
};

export const SignedInOnAPhone: Story = { args: { user }, parameters: onPhone };

export const WordmarkLogo: Story = { parameters: wordmark, play: hasRoom };

export const WordmarkLogoOnAPhone: Story = {
  parameters: { ...wordmark, ...onPhone },
  play: hasRoom,
};

export const WordmarkLogoOnALaptop: Story = {
  parameters: { ...wordmark, viewport: { defaultViewport: 'lg' } },
  play: hasRoom,
};

export const LargeText: Story = { ...largeText, play: hasRoom };

export const LargeTextOnAPhone: Story = { ...largeTextOnPhone, args: { user }, play: hasRoom };

export const OwnLinks: Story = { parameters: { site: { navigation: ownNavigation } } };
