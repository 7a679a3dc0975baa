import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen, within } from '@storybook/test';
import { largeTextOnPhone, onPhone } from '../../fixtures/shell';
import { ownNavigation } from '../../fixtures/site';
import { Footer } from './Footer';

const meta = {
  title: 'Shell/Footer',
  component: Footer,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof Footer>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Demo: Story = {};

export const Production: Story = { parameters: { site: { demo: null } } };

export const OnAPhone: Story = { parameters: onPhone };

export const LargeText: Story = { ...largeTextOnPhone };

export const OwnLinks: Story = {
  parameters: {
    site: {
      navigation: ownNavigation,
      pages: {
        footer: [{ title: 'House rules', href: '/info/rules' }],
        checkout: [],
        consent: null,
      },
    },
  },
  play: async () => {
    const links = within(screen.getByRole('navigation', { name: 'About' })).getAllByRole('link');
    await expect(links.map((link) => link.textContent)).toEqual([
      'Terms',
      'Write to us',
      'House rules',
    ]);
  },
};
