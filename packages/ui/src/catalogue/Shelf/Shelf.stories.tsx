import type { Meta, StoryObj } from '@storybook/react';
import { expect, userEvent, within } from '@storybook/test';
import { channel, program, programs, star, stars, venue, video } from '../../fixtures';
import { VisitContext, type Visit } from '../../theme';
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

export const Shows: Story = { args: { title: 'Live and coming up', items: programs } };

export const Stars: Story = { args: { title: 'Stars', items: stars } };

/** A mixture of kinds is all drawn wide. */
export const Mixed: Story = {
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    page.getByRole('link', { name: video.title }).focus();
    await userEvent.keyboard('{ArrowRight}');
    await expect(page.getByRole('link', { name: program.title })).toHaveFocus();
  },
};

const leftAtTheEnd: Visit = {
  recall: () => 10_000,
  remember: () => undefined,
  catchBack: () => () => undefined,
};

/** Back leads to the place where the shelf was left. */
export const BackAgain: Story = {
  render: (args) => (
    <VisitContext value={leftAtTheEnd}>
      <div style={{ maxWidth: 720 }}>
        <Shelf {...args} />
      </div>
    </VisitContext>
  ),
  play: async ({ canvasElement }) => {
    const first = within(canvasElement).getByRole('link', { name: video.title });
    await expect(first.getBoundingClientRect().right).toBeLessThan(0);
  },
};
