import type { Meta, StoryObj } from '@storybook/react';
import { EnvironmentBadge } from './EnvironmentBadge';

const meta = { title: 'Shell/EnvironmentBadge', component: EnvironmentBadge } satisfies Meta<
  typeof EnvironmentBadge
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Staging: Story = { parameters: { site: { environment: 'staging' } } };

export const Demo: Story = {};
