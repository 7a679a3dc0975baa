import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { useState } from 'react';
import { user } from '../../fixtures';
import { BUSY, refused } from '../../fixtures/forms';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { chatProps, heckler, room, tess } from '../../fixtures/live';
import { fits, largeTextOnPhone } from '../../fixtures/shell';
import { cardsOnly } from '../../fixtures/site';
import { Chat } from './Chat';

const FREE = { banned: false, timedOutUntil: null };

const meta = {
  title: 'Live/Chat',
  component: Chat,
  decorators: [
    (Story) => (
      <div style={{ display: 'grid', gridTemplate: '480px / minmax(0, 340px)' }}>{Story()}</div>
    ),
  ],
  args: chatProps(),
} satisfies Meta<typeof Chat>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Viewer: Story = {
  args: { draft: 'Encore!' },
  play: async ({ args }) => {
    await press('Send');
    await called(args.onSend);
    await expect(screen.queryByRole('button', { name: /Moderate/ })).toBeNull();
  },
};

export const Moderator: Story = {
  args: { standing: { ...FREE, role: 'moderator' } },
  play: async ({ args }) => {
    await expect(screen.queryByRole('button', { name: 'Moderate maraquill' })).toBeNull();
    await press('Moderate loud_larry');
    await press('Time out 5 min');
    await called(args.onModerate, { action: 'timeOut', userId: heckler._id, seconds: 300 });
  },
};

export const HostModeratingAMessage: Story = {
  args: { standing: { ...FREE, role: 'host' } },
  play: async () => {
    await press('Moderate loud_larry');
    await see('Make moderator');
  },
};

const TIMED_OUT = {
  role: 'moderator',
  banned: false,
  timedOutUntil: '2026-06-15T18:05:00Z',
} as const;

export const TimedOutModerator: Story = {
  args: { pane: 'tools', standing: TIMED_OUT },
  play: async () => {
    await see('You are timed out.');
    await expect(screen.queryByRole('button', { name: /Moderate|Room tools|Tip/ })).toBeNull();
    await expect(screen.queryByText('Slow mode')).toBeNull();
  },
};

export const HostsToolsWithTimedOutModerator: Story = {
  args: {
    pane: 'tools',
    standing: { ...FREE, role: 'host' },
    members: [{ ...TIMED_OUT, user: tess }],
  },
  play: async ({ args }) => {
    await press('Remove');
    await called(args.onModerate, { action: 'demote', userId: tess._id });
  },
};

export const HostsTools: Story = {
  args: {
    pane: 'tools',
    room: { ...room, slowModeS: 15 },
    standing: { ...FREE, role: 'host' },
    members: [
      { ...FREE, role: 'moderator', user: tess },
      { ...FREE, role: 'viewer', banned: true, user: heckler },
    ],
  },
  play: async ({ args }) => {
    await fill({ 'A new moderator’s username': 'juno_in_row_b{Enter}' });
    await called(args.onModerate, { action: 'promote', userName: 'juno_in_row_b' });
    await press('Let back in');
    await called(args.onModerate, { action: 'pardon', userId: heckler._id });
  },
};

export const Tipping: Story = {
  args: { pane: 'tip' },
  play: async ({ args }) => {
    await press('20');
    await fill({ 'A word with your tip': 'Bravo' });
    await press('Tip 20 GLOW');
    await called(args.onTip, { coins: 20, text: 'Bravo' });
  },
};

export const TippingByCard: Story = {
  args: { pane: 'tip', onCardTip: fn() },
  parameters: { site: cardsOnly },
  play: async ({ args }) => {
    await press('€10');
    await press('Tip €10.00 by card');
    await expect(args.onCardTip).toHaveBeenCalledWith({ cents: 1000, text: '' });
  },
};

export const TipSending: Story = { args: { pane: 'tip', tipping: BUSY } };

export const TipRefused: Story = {
  args: { pane: 'tip', tipping: refused('The server did not answer.') },
};

export const TipWithNoBalance: Story = {
  args: { pane: 'tip', user: { ...user, balanceTokenUnits: '0' } },
};

export const ModeratorsTools: Story = {
  args: { pane: 'tools', standing: { ...FREE, role: 'moderator' } },
};

export const Joining: Story = { args: { room: null } };

export const Empty: Story = { args: { entries: [] } };

export const Reconnecting: Story = { args: { connected: false }, play: () => see('Reconnecting…') };

export const SlowMode: Story = { args: { room: { ...room, slowModeS: 15 } } };

export const Sending: Story = { args: { draft: 'Encore!', sending: BUSY } };

export const MessageRefused: Story = {
  args: { draft: 'Encore!', sending: refused('Slow mode is on. You can write again in 12 s.') },
};

export const MessageTooLong: Story = { args: { draft: 'Encore! '.repeat(70) } };

export const Banned: Story = {
  args: { standing: { ...FREE, role: 'viewer', banned: true } },
  play: async () => {
    await see('You are banned from this chat.');
    await expect(screen.queryByRole('textbox')).toBeNull();
  },
};

export const UnreadMessages: Story = {
  args: {
    entries: Array.from({ length: 24 }, (_, at) => ({
      kind: 'message' as const,
      role: 'viewer' as const,
      user: at % 2 ? tess : heckler,
      text: at % 3 ? 'Encore!' : 'One more song, please',
      sequence: at + 1,
    })),
  },
  // The last three arrive once the reader has scrolled back.
  render: function Render(args) {
    const [held, setHeld] = useState(3);
    return (
      <div
        style={{ display: 'contents' }}
        onScrollCapture={({ target }) =>
          (target as Element).scrollTop === 0 && setTimeout(() => setHeld(0))
        }
      >
        <Chat {...args} entries={args.entries.slice(0, args.entries.length - held)} />
      </div>
    );
  },
  play: async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    screen.getByRole('log').scrollTo(0, 0);
    await screen.findByRole('button', { name: /Latest messages.*3 unread/ });
  },
};

export const LargeText: Story = {
  ...largeTextOnPhone,
  play: () => fits(screen.getByRole('region', { name: 'Chat' })),
};
