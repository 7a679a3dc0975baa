import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { paged, summaries } from '../../fixtures/backstage';
import { asSection, click } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, fill, see } from '../../fixtures/keyboard';
import { Codes } from './Codes';

const code = {
  _id: 'OPENINGNIGHT',
  reward: '250 GLOW',
  uses: 41,
  maxUses: 100,
  expiresAt: hoursFromNow(90),
  expired: false,
};

const meta = {
  title: 'Console/Codes',
  component: Codes,
  decorators: [asSection],
  args: {
    records: paged([code]),
    working: [],
    issue: submits(),
    onEnd: fn(),
    prizes: { ...paged(summaries), kind: 'video', onKind: fn() },
  },
} satisfies Meta<typeof Codes>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InUse: Story = {};

export const UsedUp: Story = { args: { records: paged([{ ...code, uses: 100 }]) } };

export const Ended: Story = { args: { records: paged([{ ...code, expired: true }]) } };

export const Empty: Story = { args: { records: paged([]) } };

export const NewCode: Story = { parameters: framed, play: () => click('New code') };

export const NewCodeForAnItem: Story = {
  parameters: framed,
  play: async ({ args }) => {
    await click('New code');
    await fill({ 'It gives': 'An item', Item: 'Velvet Hours: Live at the Lantern' });
    await click('Issue code');
    await called(args.issue.onSubmit, expect.objectContaining({ itemId: 'video-2' }));
  },
};

export const CodeTooEasyToGuess: Story = {
  parameters: framed,
  play: async () => {
    await click('New code');
    await fill({ Amount: '50', 'Code (optional)': 'abc' });
    await click('Issue code');
    await see(/it could be guessed/);
  },
};
