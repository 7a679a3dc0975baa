import type { Meta, StoryObj } from '@storybook/react';
import { expect, within } from '@storybook/test';
import { essay } from '../../fixtures';
import { Prose } from './Prose';

const meta = {
  title: 'Catalogue/Prose',
  component: Prose,
  args: {
    markdown: `${essay}\n\n<script>Raw HTML</script> stays text, and [this](javascript:alert) goes nowhere.`,
  },
} satisfies Meta<typeof Prose>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Essay: Story = {
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await expect(canvasElement).toHaveTextContent('<script>Raw HTML</script>');
    await expect(page.getAllByRole('link')).toHaveLength(1);
  },
};
