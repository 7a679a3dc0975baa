import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, within } from '@storybook/test';
import { Radio } from 'lucide-react';
import { Chip } from './Chip';

const meta = {
  title: 'Primitives/Chip',
  component: Chip,
  args: { children: 'Comedy', selected: false, onClick: fn() },
} satisfies Meta<typeof Chip>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unselected: Story = {
  play: async ({ canvasElement, args }) => {
    within(canvasElement).getByRole('button', { pressed: false }).click();
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};
export const Selected: Story = { args: { selected: true } };
export const WithIcon: Story = { args: { icon: <Radio />, children: 'Live now' } };
export const Disabled: Story = { args: { disabled: true } };
export const CurrentLink: Story = {
  args: { href: '/discover?category=Comedy', selected: true, onClick: undefined },
  play: async ({ canvasElement }) => {
    await expect(within(canvasElement).getByRole('link', { current: true })).toBeVisible();
  },
};
