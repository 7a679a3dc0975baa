import type { Meta, StoryObj } from '@storybook/react';
import { expect, within } from '@storybook/test';
import { essay } from '../../fixtures';
import { Prose } from './Prose';

const meta = {
  title: 'Catalogue/Prose',
  component: Prose,
  args: { markdown: essay },
} satisfies Meta<typeof Prose>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Essay: Story = {};

export const HtmlStaysText: Story = {
  args: {
    markdown: '<script>Raw HTML</script> stays text, and [this](javascript:alert) goes nowhere.',
  },
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await expect(canvasElement).toHaveTextContent('<script>Raw HTML</script>');
    await expect(page.queryByRole('link')).toBeNull();
  },
};

/** A picture that does not load, such as one from another site, becomes a link to it. */
export const BlockedPicture: Story = {
  args: { markdown: 'From the back of the room: ![The stage at the encore](/clip/captions.vtt)' },
  play: async ({ canvasElement }) => {
    const link = await within(canvasElement).findByRole('link', {
      name: /The stage at the encore/,
    });
    await expect(link).toHaveAttribute('href', '/clip/captions.vtt');
    await expect(canvasElement.querySelector('img')).toBeNull();
  },
};
