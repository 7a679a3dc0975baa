import type { Meta, StoryObj } from '@storybook/react';
import { expect, within } from '@storybook/test';
import { Gem } from 'lucide-react';
import { Badge } from './Badge';

const meta = {
  title: 'Primitives/Badge',
  component: Badge,
  args: { children: 'Replay' },
} satisfies Meta<typeof Badge>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Neutral: Story = {
  play: async ({ canvasElement }) => {
    await expect(within(canvasElement).getByText('Replay').closest('[aria-hidden]')).toBeNull();
  },
};
export const Accent: Story = { args: { tone: 'accent', children: 'Beta' } };
export const Solid: Story = { args: { tone: 'solid', children: '$4.99' } };
export const Success: Story = { args: { tone: 'success', children: 'Paid' } };
export const Info: Story = { args: { tone: 'info', children: 'Pending' } };
export const Warning: Story = { args: { tone: 'warning', children: 'Renewal failed' } };
export const Danger: Story = { args: { tone: 'danger', children: 'Refused' } };
export const OverlayWithIcon: Story = {
  args: {
    tone: 'overlay',
    children: (
      <>
        <Gem />
        Subscribers
      </>
    ),
  },
};
export const Live: Story = { args: { tone: 'live', children: 'Live' } };
