import type { Meta, StoryObj } from '@storybook/react';
import { Text } from '..';
import { VisuallyHidden } from './VisuallyHidden';

const meta = {
  title: 'Primitives/VisuallyHidden',
  component: VisuallyHidden,
  args: { children: ' out of five' },
} satisfies Meta<typeof VisuallyHidden>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InASentence: Story = {
  render: (args) => (
    <Text>
      Rated 4<VisuallyHidden {...args} />
    </Text>
  ),
};
