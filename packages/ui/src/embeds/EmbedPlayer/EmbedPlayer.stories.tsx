import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { program, video } from '../../fixtures';
import { inFrame } from '../../fixtures/embeds';
import { called, press } from '../../fixtures/keyboard';
import { EmbedPlayer } from './EmbedPlayer';

const meta = {
  title: 'Embeds/EmbedPlayer',
  component: EmbedPlayer,
  decorators: [inFrame('player')],
  args: { item: program, onPlay: fn(), onUnlock: fn() },
} satisfies Meta<typeof EmbedPlayer>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Free: Story = {
  args: { item: video },
  play: async ({ args }) => {
    await press('Play');
    await called(args.onPlay);
  },
};

export const Locked: Story = {
  args: { stage: { status: 'locked' } },
  play: async ({ args }) => {
    await press(/Get a ticket/);
    await called(args.onUnlock);
  },
};

export const WindowOpen: Story = { args: { stage: { status: 'unlocking' } } };

export const Waiting: Story = { args: { stage: { status: 'waiting' } } };

export const Removed: Story = { args: { item: null } };
