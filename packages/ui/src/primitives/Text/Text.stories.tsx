import type { Meta, StoryObj } from '@storybook/react';
import { Stack } from '..';
import { Text } from './Text';

const meta = {
  title: 'Primitives/Text',
  component: Text,
  args: { children: 'One night only, streamed from the stage.' },
} satisfies Meta<typeof Text>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Tones: Story = {
  render: (args) => (
    <Stack gap={2}>
      <Text {...args} />
      <Text tone="muted">Muted, for what supports</Text>
      <Text tone="accent" variant="overline">
        Accent overline
      </Text>
      <Text tone="success" numeric strong>
        +2.41%
      </Text>
      <Text tone="danger" variant="small">
        Something needs mending
      </Text>
    </Stack>
  ),
};
