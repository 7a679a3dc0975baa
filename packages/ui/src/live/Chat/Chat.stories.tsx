import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen } from '@storybook/test';
import { refused } from '../../fixtures/forms';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { chatProps, heckler, room, tess } from '../../fixtures/live';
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
  args: { draft: 'Encore!', sending: refused('Slow mode is on. You can write again in 12 s.') },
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
    await press('Moderate loud_larry');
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

export const EmptyBannedAndReconnecting: Story = {
  args: { entries: [], connected: false, standing: { ...FREE, role: 'viewer', banned: true } },
  play: async () => {
    await see('Reconnecting…', 'You are banned from this chat.');
    await expect(screen.queryByRole('textbox')).toBeNull();
  },
};
