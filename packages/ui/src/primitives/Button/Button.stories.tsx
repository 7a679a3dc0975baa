import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { ArrowRight, Play } from 'lucide-react';
import { Button } from './Button';

const meta = {
  title: 'Primitives/Button',
  component: Button,
  args: { children: 'Get a ticket', onClick: fn() },
} satisfies Meta<typeof Button>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Primary: Story = {
  args: { variant: 'primary' },
  play: async ({ canvasElement, args }) => {
    const button = within(canvasElement).getByRole('button', { name: 'Get a ticket' });
    button.focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onClick).toHaveBeenCalledOnce();
    button.blur();
  },
};
export const Secondary: Story = { args: { variant: 'secondary', children: 'Preview' } };
export const Ghost: Story = { args: { variant: 'ghost', children: 'Not now' } };
export const Danger: Story = { args: { variant: 'danger', children: 'Delete' } };
export const Small: Story = { args: { size: 'small' } };
export const Large: Story = { args: { size: 'large' } };
export const WithIcon: Story = { args: { icon: <Play />, children: 'Watch now' } };
export const FullWidth: Story = { args: { fullWidth: true } };
export const Disabled: Story = { args: { disabled: true, children: 'Sold out' } };

export const Busy: Story = {
  args: { busy: true, children: 'Paying' },
  play: async ({ canvasElement, args }) => {
    const button = within(canvasElement).getByRole('button', { name: 'Paying' });
    await userEvent.click(button);
    await expect(args.onClick).not.toHaveBeenCalled();
    await expect(button).toHaveFocus();
    button.blur();
  },
};

export const AsALink: Story = {
  name: 'As a link',
  args: {
    variant: 'secondary',
    href: 'https://example.com',
    endIcon: <ArrowRight />,
    children: 'Visit the shop',
  },
  play: async ({ canvasElement }) => {
    await expect(within(canvasElement).getByRole('link')).toHaveAttribute(
      'rel',
      'noopener noreferrer',
    );
  },
};
