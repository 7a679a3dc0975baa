import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { videos } from '../../fixtures';
import { Card, Page } from '../../primitives';
import { FeaturedBlock, Header, MobileNav, UpdatesBlock } from '../../shell';
import { largeText } from '../../fixtures/shell';
import { Layout } from './Layout';

const meta = {
  title: 'Screens/Layouts',
  component: Layout,
  parameters: { layout: 'fullscreen' },
  args: {
    header: (
      <Header
        path="/"
        user={null}
        onOpenSearch={fn()}
        onOpenMore={fn()}
        onOpenAccount={fn()}
        onGoLive={fn()}
      />
    ),
    mobileNav: <MobileNav path="/" />,
    featured: <FeaturedBlock items={videos} />,
    updates: <UpdatesBlock submission={{ status: 'idle' }} onSubmit={fn()} />,
    children: (
      <Page title="A page">
        <Card>Its content</Card>
      </Page>
    ),
  },
} satisfies Meta<typeof Layout>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await userEvent.tab();
    await expect(page.getByRole('link', { name: 'Skip to content' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(page.getByRole('main')).toHaveFocus();
  },
};

export const Scroller: Story = {
  args: { kind: 'scroller', hide: ['footer'] },
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await expect(page.queryByRole('contentinfo')).toBeNull();
    await expect(page.queryByText('Sign up for updates')).toBeNull();
  },
};

export const Minimal: Story = { args: { kind: 'minimal' } };

export const Offline: Story = { args: { kind: 'scroller', offline: true } };

export const Empty: Story = { args: { kind: 'empty' } };

export const LoadingTheNextPage: Story = {
  args: { kind: 'scroller', hide: ['footer'], busy: true },
};

export const LargeText: Story = { ...largeText, args: { featured: null } };
