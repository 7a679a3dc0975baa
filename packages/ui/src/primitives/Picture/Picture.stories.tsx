import type { Meta, StoryObj } from '@storybook/react';
import { wide } from '../../fixtures';
import { Picture } from './Picture';

const meta = {
  title: 'Primitives/Picture',
  component: Picture,
  args: { image: wide(0), ratio: '16 / 9' },
  decorators: [
    (Story) => (
      <div style={{ width: 280 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof Picture>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loaded: Story = {};
export const Missing: Story = { args: { image: null } };
export const Square: Story = { args: { ratio: '1' } };
