import type { Meta, StoryObj } from '@storybook/react';
import { Logo } from './Logo';

const meta = { title: 'Primitives/Logo', component: Logo, args: { size: 32 } } satisfies Meta<
  typeof Logo
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
