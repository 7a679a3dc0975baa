import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { asSection, confirm, fetched, heldShow } from '../../fixtures/console';
import { FAILED, ready } from '../../fixtures/frame';
import { called } from '../../fixtures/keyboard';
import { HeldShows } from './HeldShows';

const meta = {
  title: 'Console/HeldShows',
  component: HeldShows,
  decorators: [asSection],
  args: { ...fetched([heldShow]), working: [], onDecide: fn() },
} satisfies Meta<typeof HeldShows>;
export default meta;
type Story = StoryObj<typeof meta>;

export const CutShort: Story = {
  play: async ({ args }) => {
    await confirm('Refund everyone');
    await called(args.onDecide, 's', 'refund');
  },
};

export const HostSuspended: Story = {
  args: { value: ready([{ ...heldShow, hostSuspended: true }]) },
};

export const Failed: Story = { args: { value: FAILED } };
