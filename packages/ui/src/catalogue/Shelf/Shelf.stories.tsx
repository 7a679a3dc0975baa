import type { Meta, StoryObj } from '@storybook/react';
import { expect, userEvent, within } from '@storybook/test';
import { channel, program, star, venue, video } from '../../fixtures';
import { Shelf } from './Shelf';

const meta = {
  title: 'Catalogue/Shelf',
  component: Shelf,
  parameters: { layout: 'fullscreen' },
  args: {
    title: 'Picked for you',
    href: '/discover',
    items: [video, program, star, channel, venue],
  },
} satisfies Meta<typeof Shelf>;
export default meta;
type Story = StoryObj<typeof meta>;

/** A mixture of kinds is all drawn wide. */
export const Mixed: Story = {
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    page.getByRole('link', { name: video.title }).focus();
    await userEvent.keyboard('{ArrowRight}');
    await expect(page.getByRole('link', { name: program.title })).toHaveFocus();
  },
};
