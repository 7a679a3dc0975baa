import type { Meta, StoryObj } from '@storybook/react';
import { Link } from '..';
import { Notice } from './Notice';

const meta = {
  title: 'Primitives/Notice',
  component: Notice,
  args: { children: 'Doors open ten minutes before the show.' },
} satisfies Meta<typeof Notice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Info: Story = {};
export const Success: Story = { args: { tone: 'success', children: 'Your ticket is ready.' } };
export const Warning: Story = {
  args: { tone: 'warning', children: 'Your plan could not be renewed.' },
};
export const Refused: Story = {
  name: 'Error',
  args: { tone: 'error', children: 'The card was declined.' },
};
export const WithTitleAndAction: Story = {
  args: {
    tone: 'warning',
    title: 'Low balance',
    children: 'You need 40 more.',
    action: <Link href="/buy-token">Buy tokens</Link>,
  },
};
