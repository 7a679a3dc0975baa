import type { Meta, StoryObj } from '@storybook/react';
import { Card } from '..';
import { Stack } from './Stack';

const meta = {
  title: 'Primitives/Stack',
  component: Stack,
  args: {
    direction: 'row',
    gap: 4,
    children: ['One', 'Two', 'Three'].map((word) => (
      <Card key={word} padding="compact">
        {word}
      </Card>
    )),
  },
} satisfies Meta<typeof Stack>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Row: Story = {};
export const Column: Story = { args: { direction: 'column' } };
export const Wrapped: Story = { args: { wrap: true, style: { maxWidth: 200 } } };
