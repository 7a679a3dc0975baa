import type { Meta, StoryObj } from '@storybook/react';
import { screen } from '@storybook/test';
import { fits, largeText, largeTextOnPhone } from '../../fixtures/shell';
import { ownNavigation } from '../../fixtures/site';
import { MobileNav } from './MobileNav';

const meta = {
  title: 'Shell/MobileNav',
  component: MobileNav,
  parameters: {
    layout: 'fullscreen',
    viewport: { defaultViewport: 'phone' },
    docs: { description: { story: 'Hidden from 1024 px up: open the story itself to see it.' } },
  },
  args: { path: '/stars', liveActive: true },
} satisfies Meta<typeof MobileNav>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnStars: Story = {};

export const OnHome: Story = { args: { path: '/', liveActive: false } };

export const OnALiveShow: Story = { args: { path: '/live' } };

export const NoSectionSelected: Story = { args: { path: '/user', liveActive: false } };

export const LargeText: Story = {
  ...largeTextOnPhone,
  args: { path: '/channel' },
  play: () => fits(screen.getByRole('navigation'), ...screen.getAllByRole('link')),
};

export const LargeTextOnADesktop: Story = {
  ...LargeText,
  parameters: { ...largeText.parameters, viewport: { defaultViewport: 'xl' } },
};

export const OwnLinks: Story = { parameters: { site: { navigation: ownNavigation } } };
