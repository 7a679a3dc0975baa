import type { Meta, StoryObj } from '@storybook/react';
import { expect, userEvent, within } from '@storybook/test';
import { home, program, video } from '../../fixtures';
import { Hero } from './Hero';

const meta = {
  title: 'Catalogue/Hero',
  component: Hero,
  parameters: { layout: 'fullscreen' },
  args: { items: home.hero },
} satisfies Meta<typeof Hero>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LiveShow: Story = {};

export const SecondChosen: Story = {
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await userEvent.click(page.getByRole('button', { name: `Show ${program.title}` }));
    await expect(page.getByRole('link', { name: /Get a ticket/ })).toHaveAttribute(
      'href',
      `/program/${program._id}#tickets`,
    );
  },
};

export const LongTitleNoArtwork: Story = {
  args: {
    items: [
      {
        ...video,
        artwork: null,
        backdrop: null,
        title: 'An Evening of Songs Nobody Asked For, in the Order They Were Forgotten',
      },
    ],
  },
};
