import type { Meta, StoryObj } from '@storybook/react';
import { wide } from '../../fixtures';
import { States } from '../../fixtures/frame';
import { Picture } from './Picture';

const meta = {
  title: 'Primitives/Picture',
  component: Picture,
  args: { image: wide(0), ratio: '16 / 9' },
} satisfies Meta<typeof Picture>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LoadedAndMissing: Story = {
  render: (args) => (
    <States
      row
      of={{
        Loaded: (
          <div style={{ width: 280 }}>
            <Picture {...args} />
          </div>
        ),
        'No image': (
          <div style={{ width: 280 }}>
            <Picture {...args} image={null} />
          </div>
        ),
      }}
    />
  ),
};
