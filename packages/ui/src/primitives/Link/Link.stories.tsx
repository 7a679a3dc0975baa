import type { Meta, StoryObj } from '@storybook/react';
import { expect, within } from '@storybook/test';
import { Anchor, Stack, Text } from '..';
import { Link } from './Link';

const meta = {
  title: 'Primitives/Link',
  component: Link,
  subcomponents: { Anchor },
  args: { href: '/terms', children: 'terms of service' },
} satisfies Meta<typeof Link>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Kinds: Story = {
  render: (args) => (
    <Stack gap={2} align="start">
      <Text>
        Read the <Link {...args} /> first.
      </Text>
      <Link tone="quiet" href="https://example.com">
        Another site
      </Link>
      <Anchor href="javascript:void 0">An unsafe address is dropped</Anchor>
    </Stack>
  ),
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await expect(page.getByRole('link', { name: 'Another site' })).toHaveAttribute(
      'rel',
      'noopener noreferrer',
    );
    await expect(page.getByText(/unsafe/)).not.toHaveAttribute('href');
  },
};
