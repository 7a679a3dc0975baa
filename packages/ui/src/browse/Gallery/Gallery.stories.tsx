import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen, userEvent, within } from '@storybook/test';
import { gallery } from '../../fixtures';
import { framed } from '../../fixtures/frame';
import { Gallery } from './Gallery';

const meta = {
  title: 'Catalogue/Gallery',
  component: Gallery,
  args: { pictures: gallery },
} satisfies Meta<typeof Gallery>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Pictures: Story = {};

export const Enlarged: Story = {
  parameters: framed,
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await userEvent.click(page.getByRole('button', { name: 'Opening night' }));
    const dialog = await screen.findByRole('dialog', {}, { timeout: 30_000 });
    await userEvent.keyboard('{ArrowLeft}');
    await expect(dialog).toHaveTextContent('5 of 5');
  },
};

export const Empty: Story = { args: { pictures: [] } };
