import type { Meta, StoryObj } from '@storybook/react';
import { Stack } from '..';
import { Heading } from './Heading';

const meta = {
  title: 'Primitives/Heading',
  component: Heading,
  args: { level: 1, children: 'A page’s title' },
} satisfies Meta<typeof Heading>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Levels: Story = {
  render: (args) => (
    <Stack>
      <Heading {...args} />
      <Heading level={2}>A section</Heading>
      <Heading level={3}>A part of it</Heading>
    </Stack>
  ),
};
