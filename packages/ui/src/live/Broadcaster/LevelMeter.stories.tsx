import type { Meta, StoryObj } from '@storybook/react';
import { LevelMeter } from './LevelMeter';

const meta = {
  title: 'Live/Sound level meter',
  component: LevelMeter,
  decorators: [(Story) => <div style={{ maxWidth: 320 }}>{Story()}</div>],
  argTypes: { level: { control: { type: 'range', min: 0, max: 100 } } },
} satisfies Meta<typeof LevelMeter>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Speaking: Story = { args: { level: 60 } };

export const Loud: Story = { args: { level: 90 } };

export const Clipping: Story = { args: { level: 100 } };
