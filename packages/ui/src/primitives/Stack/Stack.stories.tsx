import type { Meta, StoryObj } from '@storybook/react';
import { Card } from '..';
import { Stack } from './Stack';

const meta = {
  title: 'Primitives/Stack',
  component: Stack,
  args: { direction: 'row', gap: 4 },
} satisfies Meta<typeof Stack>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Row: Story = {
  render: (args) => (
    <Stack {...args}>
      {['One', 'Two', 'Three'].map((word) => (
        <Card key={word} padding="compact">
          {word}
        </Card>
      ))}
    </Stack>
  ),
};
