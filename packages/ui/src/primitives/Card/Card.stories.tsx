import type { Meta, StoryObj } from '@storybook/react';
import { Heading, Stack } from '..';
import { Card } from './Card';

const meta = {
  title: 'Primitives/Card',
  component: Card,
  args: { padding: 'roomy' },
} satisfies Meta<typeof Card>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Nested: Story = {
  render: (args) => (
    <Card {...args} style={{ maxWidth: 420 }}>
      <Stack>
        <Heading level={2}>Your order</Heading>
        <Card tone="raised" padding="compact">
          One ticket for Signal & Noise
        </Card>
      </Stack>
    </Card>
  ),
};
