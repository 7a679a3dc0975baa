import type { Meta, StoryObj } from '@storybook/react';
import { Link, Stack } from '..';
import { Notice } from './Notice';

const meta = {
  title: 'Primitives/Notice',
  component: Notice,
  args: { children: 'Doors open ten minutes before the show.' },
} satisfies Meta<typeof Notice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Tones: Story = {
  render: (args) => (
    <Stack gap={3} style={{ maxWidth: 480 }}>
      <Notice {...args} />
      <Notice tone="success">Your ticket is ready.</Notice>
      <Notice tone="warning" title="Low balance" action={<Link href="/buy-token">Buy tokens</Link>}>
        You need 40 more.
      </Notice>
      <Notice tone="error">The card was declined.</Notice>
    </Stack>
  ),
};
