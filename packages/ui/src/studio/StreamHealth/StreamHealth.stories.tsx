import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { asSection, fetched } from '../../fixtures/console';
import { ready } from '../../fixtures/frame';
import { healthOver, unwatched } from '../../fixtures/insight';
import { called, press } from '../../fixtures/keyboard';
import { StreamHealth } from './StreamHealth';

const meta = {
  title: 'Studio/StreamHealth',
  component: StreamHealth,
  decorators: [asSection],
  args: { ...fetched(healthOver(5)), whole: false, onWhole: fn() },
} satisfies Meta<typeof StreamHealth>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AfterABreak: Story = {
  play: async ({ args }) => {
    const name = 'Frame rate over time: between 19.5 fps and 30 fps.';
    await expect(screen.getByRole('img', { name })).toBeVisible();
    await press('Whole show');
    await called(args.onWhole, true);
  },
};

export const NoPictureYet: Story = { args: { value: ready(unwatched.health) } };
