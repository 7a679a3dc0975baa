import type { Meta, StoryObj } from '@storybook/react';
import { expect, within } from '@storybook/test';
import { Anchor, Text } from '..';
import { Link } from './Link';

const meta = {
  title: 'Primitives/Link',
  component: Link,
  subcomponents: { Anchor },
  args: { href: '/terms', children: 'terms of service' },
  decorators: [
    (Story) => (
      <Text>
        Read the <Story /> first.
      </Text>
    ),
  ],
} satisfies Meta<typeof Link>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InASentence: Story = {};

export const Quiet: Story = {
  args: { tone: 'quiet' },
};

export const ToAnotherSite: Story = {
  args: { href: 'https://example.com', children: 'venue’s house rules' },
  play: async ({ canvasElement }) => {
    await expect(within(canvasElement).getByRole('link')).toHaveAttribute(
      'rel',
      'noopener noreferrer',
    );
  },
};

export const UnsafeAddressDropped: Story = {
  args: { href: 'javascript:void 0', children: 'unsafe address' },
  play: async ({ canvasElement }) => {
    await expect(within(canvasElement).getByText(/unsafe/)).not.toHaveAttribute('href');
  },
};
