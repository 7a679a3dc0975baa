import type { Meta, StoryObj } from '@storybook/react';
import { Heading, Picture, Stack } from '..';
import { wide } from '../../fixtures';
import { Card } from './Card';

const meta = {
  title: 'Primitives/Card',
  component: Card,
  args: { padding: 'roomy', style: { maxWidth: 420 }, children: 'One ticket for Signal & Noise' },
} satisfies Meta<typeof Card>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Roomy: Story = {};
export const Compact: Story = { args: { padding: 'compact' } };
export const NoPadding: Story = {
  args: {
    padding: 'none',
    style: { maxWidth: 420, overflow: 'hidden' },
    children: <Picture image={wide(0)} ratio="16 / 9" />,
  },
};
export const Raised: Story = { args: { tone: 'raised' } };
export const Nested: Story = {
  args: {
    children: (
      <Stack>
        <Heading level={2}>Your order</Heading>
        <Card tone="raised" padding="compact">
          One ticket for Signal & Noise
        </Card>
      </Stack>
    ),
  },
};
