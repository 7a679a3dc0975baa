import type { Meta, StoryObj } from '@storybook/react';
import { expect, within } from '@storybook/test';
import { portrait } from '../../fixtures';
import { Avatar } from './Avatar';

const meta = {
  title: 'Primitives/Avatar',
  component: Avatar,
  args: { name: 'Robin Ashby', size: 56 },
} satisfies Meta<typeof Avatar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Initial: Story = {};
export const ChosenColor: Story = { args: { color: '#7a4bd0' } };
export const WithPicture: Story = { args: { src: portrait(0)?.url } };
export const NoName: Story = { args: { name: '' } };
export const Small: Story = { args: { name: 'émile', color: '#ffd166', size: 28 } };

export const BrokenPicture: Story = {
  args: { name: 'Mara Quill', src: 'data:image/png;base64,' },
  play: async ({ canvasElement }) => {
    await expect(await within(canvasElement).findByText('M')).toBeVisible();
  },
};
