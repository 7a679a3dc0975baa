import type { Meta, StoryObj } from '@storybook/react';
import { HeadsetBlock } from './HeadsetBlock';

const meta = { title: 'Shell/HeadsetBlock', component: HeadsetBlock } satisfies Meta<
  typeof HeadsetBlock
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
